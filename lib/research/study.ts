import type { Study } from "./findings";
import data from "./study.json";

/** The study that the site shows. Its `command` writes the data file again. */
export const STUDY = data as Study;
