#include "decks/header.h"

#include <ctype.h>
#include <string.h>

enum { ASIDE_MEANINGS = 7, ANSWER_MEANINGS = 4, LAST_HEADER_ROW = 6, MAX_HEADING_WORDS = 3 };

/* Each line is one meaning, so that "French, Französisch" is known for a set and not a header. The
 * first lines name columns that are not what is being learnt, and the next few name the answer. */
static const char *const meanings[] = {
    " # id no nr num number index idx rank order guid uuid key code iso freq frequency count ",
    " tag tags lesson unit chapter topic category theme level type pos class gender group deck ",
    " notes note comment comments example examples sentence audio sound url link source date ",
    " transcription pronunciation ipa lektion thema beispiel notiz ",
    " kana hiragana katakana furigana reading 読み ",
    " romaji pinyin transliteration ",
    " traditional ",
    " meaning meanings bedeutung sens signification significado significato значение 意味 意思 뜻 ",
    " translation translations übersetzung traduction traducción traduzione tradução перевод ",
    " answer answers antwort réponse respuesta risposta ответ ",
    " back rückseite verso reverso ",
    " word words wort vokabel mot palabra parola palavra woord слово 単語 词 단어 ",
    " term terms begriff terme término vocab vocabulary expression phrase entry headword lemma ",
    " definition definitions définition definición description explanation gloss ",
    " image picture photo flag bild foto imagen 画像 ",
    " front vorderseite recto anverso ",
    " question questions frage pregunta domanda вопрос prompt ",
    " name names nom nombre nome ",
    " country land pays país state ",
    " capital hauptstadt capitale city ",
    " symbol abbreviation acronym ",
    " element ",
    " original foreign ",
    " native target ",
    " kanji 漢字 character hanzi chars simplified ",
    " infinitive infinitiv infinitif base present verb ",
    " past preterite präteritum ",
    " participle partizip ",
    " singular noun ",
    " plural ",
    " synonym synonyms ",
    " antonym opposite ",
    " emoji ",
    " english en eng englisch anglais inglés ingles inglese inglês engels английский 英語 英文 ",
    " german de deu ger deutsch allemand alemán tedesco duits немецкий ",
    " french fr fra französisch français francais francés francese frans ",
    " spanish es spa spanisch espagnol español espanol spagnolo ",
    " italian it ita italienisch italien italiano ",
    " portuguese pt portugiesisch portugais português portugués ",
    " dutch nl niederländisch nederlands ",
    " russian ru russisch russe ruso русский ",
    " polish pl polnisch polonais polski ",
    " japanese ja jp japanisch japonais japonés 日本語 ",
    " chinese zh cn chinesisch chinois mandarin 中文 ",
    " korean ko koreanisch 한국어 ",
    " latin latein ",
    " greek griechisch ",
    " arabic arabisch ",
    " hebrew ",
    " hindi ",
    " turkish türkisch türkçe ",
    " swedish schwedisch svenska ",
    " norwegian norsk ",
    " danish dansk ",
    " finnish suomi ",
    " czech česky čeština ",
    " hungarian magyar ",
    " ukrainian українська ",
    " romanian română ",
    " vietnamese ",
    " thai ",
    " indonesian ",
    " persian farsi ",
    " irish ",
    " welsh ",
    " esperanto ",
};

/* The meaning of its first known word, or -1. Two-letter words count only alone or after a "_". */
static int meaning_of(const char *heading)
{
    struct phrase words = text_to_lower(heading);
    int found = -1;
    int count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(words.text, " _-./():", &rest); word;
         word = strtok_r(NULL, " _-./():", &rest), count++) {
        struct phrase whole = phrase_format(" %s ", word);
        bool counts = strlen(word) > 2 || !strchr(heading, ' ');
        for (int i = 0; i < LENGTH(meanings) && found < 0 && counts; i++)
            found = strstr(meanings[i], whole.text) ? i : -1;
    }
    return count <= MAX_HEADING_WORDS ? found : -1;
}

bool header_is_aside(const char *heading)
{
    return meaning_of(heading) >= 0 && meaning_of(heading) < ASIDE_MEANINGS;
}

bool header_is_answer(const char *heading)
{
    return meaning_of(heading) >= ASIDE_MEANINGS &&
           meaning_of(heading) < ASIDE_MEANINGS + ANSWER_MEANINGS;
}

static bool starts_non_latin(const char *cell)
{
    return text_next(&cell) >= 0x370;
}

static bool starts_lower_case(const char *cell)
{
    return islower((unsigned char)*cell);
}

/* Whether nine in ten of the cells below have a trait that this one lacks. */
static bool stands_out(const struct sample *sample, int row, int column,
                       bool (*trait)(const char *))
{
    int filled = 0;
    int alike = 0;
    for (const struct sample_row *below = &sample->row[row + 1]; below < sample->row + sample->rows;
         below++) {
        filled += below->cells[column][0] != '\0';
        alike += below->cells[column][0] && trait(below->cells[column]);
    }
    return !trait(sample->row[row].cells[column]) && filled >= 2 && 10 * alike >= 9 * filled;
}

/* How many of a row's cells are in `meanings`; -1 if several are and all have one meaning. */
static int count_known(const struct sample *sample, int row)
{
    int first = -1;
    int known = 0;
    bool varied = false;
    for (int column = 0; column < sample->columns; column++) {
        int meaning = meaning_of(sample->row[row].cells[column]);
        known += meaning >= 0;
        varied |= meaning >= 0 && first >= 0 && meaning != first;
        first = first < 0 ? meaning : first;
    }
    return varied || known < 2 ? known : -1;
}

static bool looks_like_header(const struct sample *sample, int row)
{
    int known = count_known(sample, row);
    bool contrast = false;
    /* Anki exports no header, but a file that was written for it may start with "Front, Back". */
    if (sample->anki)
        return row == 0 && known >= 2 && header_is_answer(sample->row[row].cells[1]);
    for (int column = 0; column < sample->columns; column++) {
        const char *cell = sample->row[row].cells[column];
        if (!*cell)
            continue;
        if (rows_is_number(cell))
            return false;
        contrast |=
            (sample->columns > 2 || known > 0) && stands_out(sample, row, column, rows_is_number);
        contrast |= known > 0 && stands_out(sample, row, column, starts_non_latin);
        contrast |= meaning_of(cell) >= 0 && known > 0 && isupper((unsigned char)*cell) &&
                    stands_out(sample, row, column, starts_lower_case);
    }
    /* In a list of languages or of grammar terms, every row looks like a header. */
    bool rows_below_alike = row + 2 < sample->rows && count_known(sample, row + 1) >= 2 &&
                            count_known(sample, row + 2) >= 2;
    return sample->row[row].ruled || contrast || (known >= 2 && !rows_below_alike);
}

int header_find(const struct sample *sample, enum header_setting setting, int *first)
{
    *first = 0;
    while (*first < sample->rows && !sample->row[*first].regular)
        ++*first;
    if (*first > LAST_HEADER_ROW || 2 * *first > sample->rows)
        *first = 0;
    if (setting == HEADER_NO || *first + 1 >= sample->rows)
        return -1;
    /* A wide table may group its columns in a row above their names. */
    if (sample->columns > 2 && count_known(sample, *first + 1) > 0 &&
        count_known(sample, *first) < 2 && looks_like_header(sample, *first + 1))
        return ++*first;
    if (looks_like_header(sample, *first))
        return *first;
    /* A title may have a separator in it, but then a gap or a rule shows where the table starts. */
    for (int row = *first + 1; row < smaller(sample->rows - 1, LAST_HEADER_ROW); row++)
        if (sample->row[row].regular &&
            (sample->row[row].ruled ||
             (row == *first + 1 && sample->row[row].line > sample->row[*first].line + 1)) &&
            looks_like_header(sample, row))
            return *first = row;
    return setting == HEADER_YES ? *first : -1;
}
