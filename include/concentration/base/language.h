/* Marks on the sentences that people read, as against the words of files and of the wire. */
#ifndef CONCENTRATION_BASE_LANGUAGE_H
#define CONCENTRATION_BASE_LANGUAGE_H

#define _(text) (text)
/* For a table; pass its entries through _ when they are used. */
#define N_(text) text
#define plural(one, many, count) ((count) == 1 ? (one) : (many))

#endif
