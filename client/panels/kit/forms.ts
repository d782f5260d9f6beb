/** A form's fields by name, with the button that sent it. The browser does not send the form. */
export function fieldsOf(event: SubmitEvent): Record<string, string> {
  event.preventDefault();
  const fields = new FormData(event.currentTarget as HTMLFormElement, event.submitter);
  return Object.fromEntries(fields) as Record<string, string>;
}
