#include "editor/text/problem_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace hexwright {
namespace {

class ProblemText {
    Q_DECLARE_TR_FUNCTIONS(ProblemText)
public:
    static QString pattern(Fault fault);
    static QString suggestion(const QString& word) { return tr("Did you mean “%1”?").arg(word); }
};

QString ProblemText::pattern(Fault fault) {
    switch (fault) {
    case Fault::NoSuchFile: return tr("There is no such file.");
    case Fault::NotAFile: return tr("This is a folder or a device, not a file.");
    case Fault::CannotRead: return tr("The file cannot be read: %1");
    case Fault::TooLarge: return tr("The file is too large: the limit is %1 kB.");
    case Fault::NotText: return tr("This is not a text file, or it holds a control character.");
    case Fault::NotUtf8:
        return tr("This is not UTF-8 text. Save the file as UTF-8, or name its encoding with --encoding NAME, such as "
                  "windows-1250.");
    case Fault::NotInEncoding: return tr("This line is not text in the encoding %1.");
    case Fault::EmptyFile: return tr("The file is empty.");
    case Fault::NotAMapFile: return tr("The file should be made of lines such as “format: 1”.");
    case Fault::Syntax: return tr("This is not valid YAML. Text with special characters needs quotes. (%1)");
    case Fault::TabIndent: return tr("This line is indented with a tab. Use spaces.");
    case Fault::HardSpace:
        return tr("This line has a no-break space, as text copied from a web page often does. Type an ordinary one.");
    case Fault::UnclosedQuote: return tr("This quote is never closed.");
    case Fault::UnclosedBracket: return tr("This bracket is not closed, or a comma is missing inside it.");
    case Fault::BadIndent:
        return tr(
            "This line does not fit its neighbours. Check the indentation, and the colon and space after each key.");
    case Fault::StrayColon: return tr("There is a second colon in this line. Put text that has a colon in quotes.");
    case Fault::SecondDocument:
        return tr("A second document starts here. A file holds only one: remove the “---” or split the file.");
    case Fault::TooDeep: return tr("Values are nested too deeply: the limit is %1.");
    case Fault::TooManyNodes:
        return tr("The file has too many values, counting those repeated by aliases: the limit is %1.");
    case Fault::UnknownAlias: return tr("No anchor “&%1” is complete before this alias.");
    case Fault::DuplicateKey: return tr("Duplicate key “%1”: it is already in line %2.");
    case Fault::ComplexKey: return tr("A key must be a plain word.");
    case Fault::NewerFormat:
        return tr("The file has format %1, and this Hexwright knows formats up to %2. Get a newer Hexwright.");
    case Fault::NotAZip: return tr("It is not the kind of file that its name says, or it was cut short on the way.");
    case Fault::ZipDamaged: return tr("It is damaged: “%1” cannot be unpacked.");
    case Fault::ZipPassword: return tr("It has a password. Save or zip it again without one.");
    case Fault::ZipMethod:
        return tr("It is compressed in a way that cannot be read here. Unpack it, and open what it holds.");
    case Fault::ZipTooManyFiles: return tr("It holds too many files: the limit is %1.");
    case Fault::ZipTooLarge:
        return tr("It is too large when unpacked: the limit is %1 MB for one file and %2 MB for all.");
    case Fault::ZipLeavesFolder: return tr("It tries to put a file outside its own folder: %1");
    case Fault::CannotUnpack: return tr("“%1” cannot be unpacked: %2");
    case Fault::NoPackInZip: return tr("There is no pack in it.");
    case Fault::SeveralPacksInZip:
        return tr("It holds more than one pack: “%1” and “%2”. Unpack it, and open the one that you want.");
    case Fault::PictureNotInZip:
        return tr("The picture “%1” is not in this file, or its name there cannot be told from another.");
    case Fault::NoHeaderRow:
        return tr("No row names the columns. The table needs a “type” column, and “id” or “name”.");
    case Fault::UnknownColumn: return tr("The column “%1” is not known, so it is kept only as a note.");
    case Fault::DuplicateColumn: return tr("Two columns both mean “%1”.");
    case Fault::CellWithoutHeader:
        return tr("“%1” stands in a column that has no header. Text that holds the separator needs quotes.");
    case Fault::NotAWorkbook:
        return tr("There is no spreadsheet in it that can be read. Save it again as .xlsx, .ods or .csv.");
    case Fault::SeveralTables: return tr("The sheets “%1” and “%2” both hold tiles. Hide or remove all but one.");
    case Fault::CellIsDate:
        return tr("“%1” is “%2”: the spreadsheet made a date of this. Format the column as text, and type it again.");
    case Fault::CellIsNotText:
        return tr("“%1” is “%2”: the spreadsheet made a number or a truth value of this. Format the column as text, "
                  "and type it again.");
    case Fault::CellHasNoValue:
        return tr("The formula under “%1” has no result. Correct it in the spreadsheet, and save again.");
    case Fault::ExpectedMap: return tr("“%1” should hold keys with values, as in {key: value}.");
    case Fault::ExpectedList: return tr("“%1” should be a list, each entry starting with a dash.");
    case Fault::ExpectedText: return tr("“%1” should be a single value, not a list or a set of keys.");
    case Fault::ExpectedNumber: return tr("“%1” should be a whole number, not “%2”.");
    case Fault::ExpectedDecimal: return tr("“%1” should be a number such as 1.5, not “%2”.");
    case Fault::ExpectedFlag: return tr("“%1” should be true or false, not “%2”.");
    case Fault::OutOfRange: return tr("“%1” is %2, but must be from %3 to %4.");
    case Fault::MissingKey: return tr("“%1” is missing here.");
    case Fault::MissingValue: return tr("“%1” has no value.");
    case Fault::MissingSpace: return tr("“%1” needs a space after the colon.");
    case Fault::UnquotedComma: return tr("A comma cuts the text off before “%1”. Put the whole text in quotes.");
    case Fault::UnknownKey: return tr("Unknown key “%1”.");
    case Fault::UnknownValue: return tr("“%1” cannot be “%2”.");
    case Fault::UnknownChoice: return tr("“%1” cannot be “%2”. It can be: %3.");
    case Fault::TextTooLong: return tr("“%1” is too long: the limit in characters is %2.");
    case Fault::TooMany: return tr("“%1” has too many entries: the limit is %2.");
    case Fault::BadId: return tr("“%1” cannot be an id: use up to 64 lower-case letters, digits and hyphens.");
    case Fault::DuplicateId: return tr("Duplicate id “%1”: it is already used in line %2.");
    case Fault::UnquotedColor:
        return tr("The colour is missing. Put it in quotes, as in \"#b5541c\": an unquoted # starts a comment.");
    case Fault::BadColor: return tr("“%1” is not a colour. Write it as in \"#b5541c\".");
    case Fault::BadNameForms:
        return tr("A row of “name-forms” needs the six cases and then the gender, as in [Kret, Kreta, Kretowi, Kreta, "
                  "Kretem, Krecie, m]. The number of its entries is %1.");
    case Fault::PathLeavesPack: return tr("“%1” is outside the pack's folder. Keep pictures beside the pack.");
    case Fault::NoHq: return tr("The faction has no HQ.");
    case Fault::AddOnHasHq: return tr("Tile “%1” is an HQ, and an add-on has none.");
    case Fault::TileCount: return tr("A faction usually has 35 tiles; this one has %1.");
    case Fault::KeyNotForType: return tr("Tile “%1” cannot have “%2”, since its type is “%3”.");
    case Fault::KeyNotForFaction: return tr("“%1” is for add-ons, and this pack is a faction.");
    case Fault::ReplacesNotHere:
        return tr("Tile “%1” cannot replace another: only the tiles of an add-on that joins the pile can.");
    case Fault::NoAction: return tr("Instant “%1” has no action yet, so it can only be discarded.");
    case Fault::DoesNothing: return tr("Tile “%1” does nothing yet.");
    case Fault::LinkWithoutEffect: return tr("Tile “%1” has a link, but no effect to send along it.");
    case Fault::EffectWithoutLink: return tr("Tile “%1” has an effect, but no link for it to reach anyone.");
    case Fault::AttackNoInitiative: return tr("Tile “%1” has an attack but no initiative, so it never attacks.");
    case Fault::InitiativeNoAttack: return tr("Tile “%1” has initiative but no attack.");
    case Fault::UnknownAbility: return tr("There is no ability “%1”.");
    case Fault::UnknownMarker: return tr("There is no marker “%1”.");
    case Fault::MarkerNotInGame: return tr("No pack in this game uses a marker “%1”.");
    case Fault::DefinedThroughItself: return tr("Ability “%1” is defined through itself.");
    case Fault::NotAnAction: return tr("“%2” cannot be the action of tile “%1”: it is not something used in a turn.");
    case Fault::NothingToDo: return tr("Ability “%1” does nothing yet. Give it a “do”, or make it manual.");
    case Fault::WordingIsOld:
        return tr("The rule of “%1” has changed since its wording was written, so the generated text is shown. If "
                  "the wording still fits, confirm it in the composer, or write “worded-for: %2”.");
    case Fault::ManualWithoutText: return tr("Manual ability “%1” has no text to tell the players what to do.");
    case Fault::WordNotHere: return tr("In “%1”, “%2” cannot be used with “when: %3”.");
    case Fault::WordNeedsWord: return tr("In “%1”, “%2” works only with “%3”.");
    case Fault::ChoiceNotHere: return tr("In “%1”, “%2” asks for a choice, and nobody chooses under “%3”.");
    case Fault::UntilNotHere:
        return tr(
            "In “%1”, “until” belongs to a lasting effect that is given at some moment, such as a bonus on placing.");
    case Fault::CannotUse:
        return tr(
            "“%1” cannot use “%2”. A used ability must be a single rule, not manual, and at most four uses deep.");
    case Fault::WrongTarget: return tr("In “%1”, “%2” cannot be done to a target with “what: %3”.");
    case Fault::StepWithoutVerb: return tr("A step of “%1” does not say what to do.");
    case Fault::NoRoomToPull:
        return tr("In “%1”, the unit to be pulled is always adjacent, so it has nowhere to go. Give the step a target "
                  "that can be 2 or more cells away.");
    case Fault::NeverReaches:
        return tr("In “%1”, “%2” means nothing for what has the ability. Give the step a target with “what: %3”.");
    case Fault::NeverHappens:
        return tr("“%1” never applies here: “%2” works only among the abilities of a warrior, a module or an implant. "
                  "Put it on such a tile, or choose another moment.");
    case Fault::GoneByThen:
        return tr("In “%1”, the tile has left the board before “%2” can be done to it. Give the step another target, "
                  "or use “when: hit” or “falls-late”.");
    case Fault::IdleFilter:
        return tr("In “%1”, “%2” says nothing of “what: %3”. Select the units under “from”, or ask about them under "
                  "“having”.");
    case Fault::TooLate:
        return tr(
            "In “%1”, “%2” can never be done at “when: %3”. Use a moment of the player's own turn, outside a battle.");
    case Fault::NoActivations:
        return tr("Nothing in this faction lets its player activate implant “%1”. Give the HQ the ability "
                  "“activates-implants”.");
    case Fault::NoOtherFace:
        return tr("Tile “%1” can be flipped, but no tile of the pack has another face. Give it an “other-face”.");
    case Fault::NotACard: return tr("A card is written as an instant with an action. Give “%1” the type “instant”.");
    case Fault::NotAUnit: return tr("With “enters: %2” a tile goes straight onto the board, so “%1” must be a unit.");
    case Fault::AddOnPlayers: return tr("Add-on “%1” is for games of at most %2 players.");
    case Fault::TakenByAnother: return tr("Another player has taken “%1” already.");
    case Fault::StaysInReserve:
        return tr("“%1” is played from beside the board, so it can be listed only under “reserve”.");
    case Fault::UnknownPack: return tr("There is no built-in pack “%1”.");
    case Fault::BrokenPack: return tr("Pack “%1” has errors.");
    case Fault::NotAFaction: return tr("“%1” is an add-on, not a faction.");
    case Fault::NotAnAddOn: return tr("“%1” is a faction, not an add-on.");
    case Fault::AddOnTwice: return tr("A player can take add-on “%1” only once.");
    case Fault::AddOnBanned: return tr("A player of “%2” may not use add-on “%1”.");
    case Fault::PlayerCount: return tr("The number of players in this kind of game must be from %1 to %2.");
    case Fault::SeveralHqsInTeam:
        return tr("“%1” has several HQs, so it cannot be one of the two allies against a lone player.");
    case Fault::TooManyToPlay:
        return tr("There are too many “%1” to play with: the limit is %2. The pack can still be edited and printed.");
    case Fault::TooFewToReplace: return tr("Tile “%1” replaces “%2”. Copies needed: %3; copies in the faction: %4.");
    case Fault::TooManyPicked: return tr("Too many tiles of add-on “%1” are taken: the limit is %2.");
    case Fault::NotInReserve: return tr("Too many copies of “%1” beside the pile: the limit is %2.");
    case Fault::UnknownPlayer: return tr("There is no player “%1”.");
    case Fault::UnknownTile: return tr("Player “%2” has no tile “%1”.");
    case Fault::CellTaken: return tr("Cell %1 is already taken.");
    case Fault::NotABoardTile: return tr("“%1” is an instant, so it cannot lie on the board.");
    case Fault::AlreadyDestroyed: return tr("Tile “%1” would already be destroyed by that many wounds (%2).");
    case Fault::BadAction: return tr("“%1” is not an action.");
    case Fault::IllegalAction: return tr("“%1” is not allowed now. %2");
    case Fault::TooManyOutcomes:
        return tr("The players' choices lead to too many different battles to list: the limit is %1.");
    }
    return {};
}

// The last argument of these is the nearest valid word.
bool suggests(Fault fault) {
    constexpr std::array faults{Fault::UnknownColumn,  Fault::UnknownKey,    Fault::UnknownValue,    Fault::BadId,
                                Fault::UnknownAbility, Fault::UnknownMarker, Fault::MarkerNotInGame, Fault::UnknownPack,
                                Fault::UnknownPlayer,  Fault::UnknownTile,   Fault::BadAction};
    return std::ranges::find(faults, fault) != faults.end();
}

// One short line, whatever the file held.
QString shownArgument(const std::string& argument) {
    constexpr int longest = 200;
    static const QRegularExpression controls("[\\x00-\\x1f]");
    const QString text = QString::fromStdString(argument).replace(controls, " ");
    return text.size() > longest ? text.left(longest) + "…" : text;
}

} // namespace

QString describe(const Problem& problem) {
    // In one pass, so that a "%2" in the user's text stays as it is.
    const QString pattern = ProblemText::pattern(problem.fault);
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int index = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() - 1 : -1;
        if (index >= 0 && index < std::ssize(problem.arguments)) {
            text += shownArgument(problem.arguments[index]);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    if (suggests(problem.fault) && !problem.arguments.empty() && !problem.arguments.back().empty()) {
        text += " " + ProblemText::suggestion(shownArgument(problem.arguments.back()));
    }
    return text;
}

QString diagnostic(const Problem& problem, const QString& file) {
    // The two words are part of the format, which editors and scripts match, so they are never translated.
    return QString("%1:%2:%3: %4: %5")
        .arg(problem.file.empty() ? file : QString::fromStdString(problem.file),
             QString::number(std::max(problem.at.line, 1)), QString::number(std::max(problem.at.column, 1)),
             problem.severity == Severity::Error ? "error" : "warning", describe(problem));
}

} // namespace hexwright
