export { NoChallenge as default } from "@/components/challenges/no-challenge";
