/** A Schema field whose name ends in this holds JSON text. Every other field holds its value as it is. */
export const JSON_MARK = "$";

/** In a key of the Schema state, what follows this tells the forms in which different viewers get a record apart. */
export const FORM_MARK = "~";
