#include "editor/text/pack_words.h"

#include "editor/library/pack_files.h"

namespace hexwright {
namespace {

using HostsByWording = std::map<decltype(Text::versions), std::set<AbilityHost>>;

void noteHosts(const Pack& pack, HostsByWording& hosts) {
    const auto note = [&](const std::vector<Mention>& mentions, AbilityHost host) {
        for (const Mention& mention : mentions) {
            if (const Definition* ability = pack.definitions.ability(mention.id)) {
                hosts[ability->wording.versions].insert(host);
            }
        }
    };
    note(pack.playerAbilities, AbilityHost::Player);
    for (const Tile& tile : pack.tiles) {
        note({tile.action}, AbilityHost::Action);
        note(tile.abilities, tile.type == TileType::Foundation ? AbilityHost::Foundation : AbilityHost::Unit);
        note(tile.grants.abilities, AbilityHost::Granted);
        note(tile.inflicts.abilities, AbilityHost::Granted);
        for (const EdgeMarks& marks : tile.edges) {
            note(marks.abilities, AbilityHost::Edge);
        }
    }
}

// A marker, and an ability that only another one names, has no hosts.
const HostsByWording& builtInWordings() {
    static const HostsByWording all = [] {
        HostsByWording hosts;
        const auto add = [&](const Definitions& definitions) {
            for (const auto* list : {&definitions.abilities, &definitions.markers}) {
                for (const Definition& definition : *list) {
                    hosts.try_emplace(definition.wording.versions);
                }
            }
        };
        add(standardDefinitions());
        for (const PackFile& file : builtInPacks()) {
            add(file.pack->definitions);
            noteHosts(*file.pack, hosts);
        }
        return hosts;
    }();
    return all;
}

const NameForms* formsOf(const Pack& pack, const std::string& name) {
    static const auto builtIn = [] {
        std::map<std::string, const NameForms*> all;
        for (const PackFile& file : builtInPacks()) {
            for (const NameForms& forms : file.pack->nameForms) {
                all.emplace(forms.cases.front(), &forms);
            }
        }
        return all;
    }();
    const auto own =
        std::ranges::find(pack.nameForms, name, [](const NameForms& forms) { return forms.cases.front(); });
    return own != pack.nameForms.end() ? &*own : builtIn.contains(name) ? builtIn.at(name) : nullptr;
}

} // namespace

std::optional<Phrase> declinedName(const Pack& pack, const Text& name) {
    using enum NameForms::Gender;
    const NameForms* forms = formsOf(pack, name.in("pl"));
    const bool plural = forms != nullptr && (forms->gender == Plural || forms->gender == PersonalPlural);
    Phrase phrase = localized(name);
    if (currentLanguage() == Language::English) {
        phrase.plural = plural && phrase.in(Form::Nom).endsWith('s');
        return phrase;
    }
    if (forms == nullptr) {
        return std::nullopt;
    }
    std::ranges::transform(forms->cases, phrase.forms.begin(), &QString::fromStdString);
    phrase.plural = plural;
    phrase.gender = forms->gender == Feminine         ? Gender::Feminine
                    : forms->gender == Neuter         ? Gender::Neuter
                    : forms->gender == PersonalPlural ? Gender::Personal
                                                      : Gender::Masculine;
    return phrase;
}

Phrase titled(Noun noun, const QString& name) {
    return currentLanguage() == Language::English ? name : nounPhrase(noun).then(quoted(name));
}

bool isBuiltInWording(const Text& wording) {
    return !wording.empty() && builtInWordings().contains(wording.versions);
}

QString wordingOf(const Definition& definition, AbilityHost host) {
    const auto& versions = definition.wording.versions;
    // Generated text in the reader's language is of more use than a wording in another.
    if (!versions.contains("") && !versions.contains(languageCode(currentLanguage()).toStdString())) {
        return {};
    }
    if (definition.wordingIsOld()) {
        return {};
    }
    if (isBuiltInWording(definition.wording)) {
        const std::set<AbilityHost>& hosts = builtInWordings().at(versions);
        if (!hosts.empty() && !hosts.contains(host)) {
            return {};
        }
    }
    return localized(definition.wording).trimmed();
}

void followMarker(Definition& worded, const Definition& markerBefore, const Definition& markerNow) {
    const auto namesIt = [&](const Term& term) {
        return infoOf(term.word).shape == Shape::MarkerNames &&
               std::ranges::count(term.parts, markerNow.id, &Term::name) > 0;
    };
    if (markerBefore.body == markerNow.body || worded.wording.empty() || isBuiltInWording(worded.wording) ||
        !anyTerm(worded.body, namesIt)) {
        return;
    }
    // It keeps the digest of the marker that it fitted, and so fits again if that is put back.
    if (!worded.wordingIsOld()) {
        worded.wordedFor = markerBefore.ruleDigest();
    } else if (worded.wordedFor == markerNow.ruleDigest()) {
        worded.wordedFor = worded.ruleDigest();
    }
}

std::set<const Definition*> markersOf(const Pack& pack, const Tile& tile) {
    std::set<const Definition*> markers;
    for (const Mention& mention : tile.mentions()) {
        if (const Definition* ability = pack.definitions.ability(mention.id)) {
            forEachTerm(ability->body, [&](const Term& term) {
                if (term.word == Word::DoMark || term.word == Word::StrikeMarker) {
                    for (const Term& name : term.parts) {
                        markers.insert(pack.definitions.marker(name.name));
                    }
                }
            });
        }
    }
    markers.erase(nullptr);
    return markers;
}

} // namespace hexwright
