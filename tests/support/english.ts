// Code under test reads English, as it does on the server outside a request.
import "@/lib/messages/reader";
