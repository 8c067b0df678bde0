#include "app/setup/remembered_plan.h"

#include "app/narration/formats.h"

#include <QSettings>

namespace hexwright {
namespace {

// The settings hold a place in this list.
constexpr decltype(controllers) storedControllers{std::nullopt,  Level::Random, Level::Easy,
                                                  Level::Normal, Level::Hard,   Level::Greedy};

} // namespace

void rememberPlan(const GamePlan& plan, int format) {
    QStringList players;
    QStringList names;
    QStringList languages;
    QVariantList places;
    for (const GamePlan::Player& player : plan.players) {
        names << QString::fromStdString(player.person.name);
        languages << QString::fromStdString(player.person.language);
        QStringList paths{player.faction.path};
        players << QString::number(std::ranges::find(storedControllers, player.computer) - storedControllers.begin()) +
                       ' ' + QString::fromStdString(player.faction.pack->id);
        if (player.computer) {
            setUsualOpponent(*player.computer);
        }
        for (const GamePlan::AddOn& addOn : player.addOns) {
            players.last() += ' ' + QString::fromStdString(addOn.file.pack->id);
            paths << addOn.file.path;
        }
        places.append(QVariant(paths));
    }
    QStringList ofTable;
    std::ranges::transform(plan.tableAddOns, std::back_inserter(ofTable), &PackFile::path);
    QSettings settings;
    settings.setValue("newGame/table", ofTable);
    settings.setValue("newGame/players", players);
    settings.setValue("newGame/paths", places);
    settings.setValue("newGame/format", format);
    settings.setValue("newGame/faq", plan.faqSubstitution);
    settings.setValue("newGame/reinforcement", plan.reinforcement);
    settings.setValue("newGame/casual", plan.casual);
    settings.setValue("newGame/names", names);
    settings.setValue("newGame/languages", languages);
    settings.setValue("newGame/drawFirst", plan.drawFirst);
    settings.setValue("newGame/minutes", plan.minutes);
    settings.setValue("newGame/increment", plan.increment);
    settings.setValue("newGame/games", plan.games);
}

int rememberedFormat() {
    return std::clamp(QSettings().value("newGame/format").toInt(), 0, static_cast<int>(gameFormats.size()) - 1);
}

GamePlan rememberedPlan(const std::vector<PackFile>& factions, const std::vector<PackFile>& addOns) {
    const QSettings settings;
    GamePlan plan{.faqSubstitution = settings.value("newGame/faq").toBool(),
                  .reinforcement = settings.value("newGame/reinforcement").toBool(),
                  .casual = settings.value("newGame/casual", true).toBool(),
                  .drawFirst = settings.value("newGame/drawFirst").toBool(),
                  .minutes = settings.value("newGame/minutes").toInt(),
                  .increment = settings.value("newGame/increment").toInt(),
                  .games = settings.value("newGame/games", 1).toInt(),
                  .seed = freshSeed()};
    const QVariantList places = settings.value("newGame/paths").toList();
    for (const QString& entry : settings.value("newGame/players").toStringList().mid(0, maxSeats)) {
        const QStringList words = entry.split(' '); // the controller, the faction, the add-ons
        const QStringList paths = places.value(std::ssize(plan.players)).toStringList();
        // Packs may share an id, so it serves only for one that has moved.
        const auto indexIn = [&](const std::vector<PackFile>& packs, int word) {
            const auto found = std::ranges::find(packs, paths.value(word - 1), &PackFile::path);
            return found != packs.end() ? static_cast<int>(found - packs.begin())
                                        : indexOfPack(packs, words.value(word).toStdString());
        };
        GamePlan::Player player{.faction = factions[std::max(0, indexIn(factions, 1))],
                                .computer = storedControllers[words.front().toUInt() % controllers.size()]};
        const auto ofSeat = [&](const char* key) {
            return settings.value(key).toStringList().value(std::ssize(plan.players)).toStdString();
        };
        player.person = {ofSeat("newGame/names"), ofSeat("newGame/languages")};
        for (int word = 2; word < words.size(); ++word) {
            if (const int index = indexIn(addOns, word); index >= 0 && !addOns[index].pack->ofTable) {
                player.addOns.push_back(wholeAddOn(addOns[index]));
            }
        }
        plan.players.push_back(player);
    }
    const QStringList ofTable = settings.value("newGame/table").toStringList();
    std::ranges::copy_if(addOns, std::back_inserter(plan.tableAddOns),
                         [&](const PackFile& file) { return file.pack->ofTable && ofTable.contains(file.path); });
    return plan;
}

} // namespace hexwright
