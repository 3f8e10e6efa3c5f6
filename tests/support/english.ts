// Code under test reads English, as it does on the server outside a request.
import * as english from "@/lib/messages/en";

globalThis.golfCatalogue = () => english;
