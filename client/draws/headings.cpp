#include "client/draws/headings.h"

#include <algorithm>
#include <array>
#include <string>

#include "proto/text/text.h"
#include "proto/text/visible_text.h"

namespace marbles::client {
namespace {

struct Vocabulary {
  Heading heading;
  std::string_view words;  ///< As `squeezed` leaves them, each between spaces.
};

// A word that is also somebody's name, such as Nick or Ad, is left out: its owner would not race.
constexpr std::string_view person_words =
    " student pupil learner child participant attendee entrant contestant player racer member guest viewer "
    "person people employee user username nickname handle schuler schulerin teilnehmer spieler joueur "
    "jugador eleve alumno alumna "
    "estudiante participante aluno leerling deelnemer ученик участник ";

constexpr std::array<Vocabulary, 5> vocabularies{{
    {Heading::name,
     " name fullname displayname firstandlastname nameandsurname namen vollstandigername vorundnachname nom "
     "nomcomplet nometprenom nomprenom nombre nombrecompleto nombreyapellido nome nomecompleto nomeecognome "
     "naam navn namn imieinazwisko adsoyad adısoyadı hovaten фио ονοματεπωνυμο الاسم اسم نام שם नाम ชื่อ 姓名 "
     "名字 名前 氏名 이름 성명 "},
    {Heading::first_name, " firstname givenname forename vorname prenom voornaam fornavn fornamn imie имя "},
    {Heading::last_name,
     " lastname surname familyname nachname familienname nomdefamille apellido cognome sobrenome achternaam "
     "etternavn efternavn efternamn nazwisko фамилия "},
    {Heading::person, person_words},
    {Heading::other,
     " email emailaddress mail timestamp date time id nr number phone class klasse classe group team grade "
     "score point ticket entries count amount total rank age role note comment punkte datum alter fecha "
     "puntos "},
}};

constexpr std::string_view ticket_words =
    " tickets numberoftickets ticketcount entries numberofentries chances lose anzahllose billets boletos "
    "biglietti bilhetes loten билеты 票数 口数 ";

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// The bytes of other scripts count too.
bool is_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         static_cast<unsigned char>(letter) >= 0x80;
}

/// Only the letters and digits, so that "first_name" and "First Name:" are one.
std::string squeezed(std::string text) {
  std::erase_if(text, [](char letter) { return !is_letter(letter) && !is_digit(letter); });
  return text;
}

/// In the singular or with an s.
bool is_among(std::string_view word, std::string_view words) {
  const auto has = [&](std::string_view one) {
    return words.find(' ' + std::string(one) + ' ') != std::string::npos;
  };
  return has(word) || (word.ends_with('s') && has(word.substr(0, word.size() - 1)));
}

Heading heading_of_word(std::string_view word) {
  for (const auto& [heading, words] : vocabularies) {
    if (is_among(word, words)) return heading;
  }
  return Heading::unknown;
}

/// Such as "What is your name?" or "Student's first name (in capitals)".
Heading heading_of_phrase(std::string_view phrase) {
  const std::string word = squeezed(std::string(phrase.substr(0, phrase.find('('))));
  for (std::size_t split = 0; split < word.size(); ++split) {
    const std::string owner = word.substr(0, split);
    if (split > 0 && !is_among(owner, " your whatisyour whatsyour ") && !is_among(owner, person_words))
      continue;
    if (const Heading heading = heading_of_word(word.substr(split)); heading > Heading::person)
      return heading;
  }
  return phrase.find(" name") != std::string::npos ? Heading::other : Heading::unknown;
}

}  // namespace

Heading heading_of(std::string_view cell) {
  if (cell.size() > proto::max_text_bytes) return Heading::unknown;
  const std::string visible = proto::visible_part(cell);
  const std::string plain = proto::folded(visible);
  // Folding takes the vowels out of Thai and Devanagari, so their words are matched as they stand.
  const Heading heading = std::max(heading_of_word(squeezed(plain)), heading_of_word(squeezed(visible)));
  return heading != Heading::unknown ? heading : heading_of_phrase(plain);
}

bool heads_tickets(std::string_view cell) {
  return cell.size() <= proto::max_text_bytes &&
         is_among(squeezed(proto::folded(proto::visible_part(cell))), ticket_words);
}

bool could_be_name(std::string_view cell) {
  const std::size_t at = cell.find('@', 1);
  const bool is_address = (at != std::string::npos && cell.find('.', at) != std::string::npos) ||
                          cell.find("://") != std::string::npos;
  const bool is_placeholder =
      cell == "N/A" || cell == "n/a" || cell == "#N/A" || cell == "NA" || cell == "NULL";
  const auto letters = std::ranges::count_if(cell, is_letter);
  // A date may have a few letters, as "3 Mar 2027 10:00 PM" has.
  return letters > 0 && !is_address && !is_placeholder &&
         (!is_digit(cell.front()) || letters > std::ranges::count_if(cell, is_digit));
}

}  // namespace marbles::client
