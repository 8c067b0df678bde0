#include "app/lab/lab_run.h"
#include "app/narration/balance_text.h"
#include "engine/lab/study_run.h"
#include "tests/fuzz/targets.h"
#include "tests/support/games.h"

#include <QJsonDocument>

namespace hexwright::fuzz {
namespace {

PackFile measuredPack() {
    const auto text = std::make_shared<const std::string>(
        "{format: 1, id: a, tiles: [{id: hq, type: hq}, "
        "{id: b, type: warrior, count: 4, initiative: [1], edges: {front: {ranged: 1}}, abilities: [mobility]}]}");
    return {.pack = test::packFrom(*text), .ok = true, .text = text};
}

Findings findingsOf(const StudyRequest& request) {
    Problems none;
    StudyRun run(Study::of(request, none), 1);
    while (!run.waitFor(std::chrono::seconds(1))) {
    }
    return run.findings();
}

} // namespace

bool feedLabRun(const std::string& bytes, Depth depth) {
    const auto run = LabRun::fromJson(QJsonDocument::fromJson(QByteArray::fromStdString(bytes)).object());
    if (run && depth == Depth::Use) {
        std::ignore = run->title();
        run->findings ? LabText::report(*run->findings) : BalanceText::report(*run->balancing);
        require(LabRun::fromJson(run->toJson()).has_value(), "a run reads back");
    }
    return run.has_value();
}

QByteArrayList labRunSeeds() {
    const PackFile file = measuredPack();
    const Army army{file.pack};
    const Dial dial = dialNamed(*file.pack, {PartKind::Tile, "b"}, "count").value();
    const std::array players{Playstyle::of(Level::Random), Playstyle::of(Level::Random)};
    QByteArrayList seeds;
    const auto add = [&](LabRun run) {
        run.files = {file};
        seeds << QJsonDocument(run.toJson()).toJson(QJsonDocument::Compact);
    };
    for (const StudyKind kind : {StudyKind::Balance, StudyKind::CrossTable, StudyKind::Comparison, StudyKind::Sweep}) {
        const std::vector<Army> opponents(kind == StudyKind::CrossTable ? 2 : 1, army);
        add({.findings =
                 findingsOf({kind, army, army, {dial, {3, 4}}, opponents, players, 4, 1, kind == StudyKind::Balance})});
    }
    const Estimate strong{0.75, 0.625, 0.875};
    const Rating rating{100, strong, std::nullopt, {strong}};
    add({.balancing =
             Balancing{.request = std::make_shared<BalanceRequest>(BalanceRequest{file.pack, {army}, {army}, players}),
                       .stage = BalanceStage::Done,
                       .games = 100,
                       .now = rating,
                       .causes = {{dial.part, strong, 100}},
                       .proposals = {{{{dial, 4, 3}}, rating}}}});
    return seeds;
}

} // namespace hexwright::fuzz
