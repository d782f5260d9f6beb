/** A Schema field whose name ends in this holds JSON text. Every other field holds its value as it is. */
export const JSON_MARK = "$";

/** In a key of the Schema state, what follows this tells one viewer's form of a record from another's. */
export const FORM_MARK = "~";
