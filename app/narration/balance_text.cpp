#include "app/narration/balance_text.h"

#include "editor/text/rules_text.h"

namespace hexwright {
namespace {

QString newRulesOf(const Pack& pack, const PackPart& part) {
    const Definition& definition = *part.definitionIn(pack);
    const bool isAction = std::ranges::count(pack.tiles, Mention{part.id}, &Tile::action) > 0;
    return part.kind == PartKind::Marker
               ? markerRules(pack.definitions, definition, Prose::Generated)
               : abilityRules(pack.definitions, definition, isAction ? AbilityHost::Action : AbilityHost::Unit,
                              Prose::Generated);
}

} // namespace

QString BalanceText::subject(const BalanceRequest& request) {
    return LabText::against(request.hosts.size() == 1 ? LabText::name(request.hosts.front())
                                                      : tr("Each faction with %1").arg(LabText::name(*request.pack)),
                            request.opponents);
}

QString BalanceText::stage(BalanceStage stage) {
    switch (stage) {
    case BalanceStage::Measuring: return tr("Measuring it as it is…");
    case BalanceStage::Causes: return tr("Looking for the causes…");
    case BalanceStage::Searching: return tr("Trying edits…");
    case BalanceStage::Confirming: return tr("Confirming a proposal…");
    case BalanceStage::Stopped: return tr("It was stopped before the end.");
    case BalanceStage::Done: break;
    }
    return {};
}

QString BalanceText::target(const BalanceRequest& request) {
    const Estimate aim = request.target();
    return request.ofAddOn()
               ? tr("%1 ± %2 points")
                     .arg(LabText::number(100 * aim.value, 0, true), LabText::number(100 * (aim.high - aim.value), 0))
               : LabText::number(100 * aim.low, 0) + "–" + LabText::percent(aim.high, 0);
}

QString BalanceText::blame(const Balancing& balancing) {
    constexpr int mostNamed = 3;
    const auto named = [&](const Cause& cause) {
        const Tile* tile = cause.part.kind == PartKind::Tile ? balancing.request->pack->tile(cause.part.id) : nullptr;
        return (tile != nullptr && tile->type == TileType::Hq ? tr("%1, with whose usual numbers it wins %2")
                                                              : tr("%1, without which it wins %2"))
            .arg(LabText::name(*balancing.request->pack, cause.part),
                 LabText::percent(balancing.winRateWithout(cause), 0));
    };
    QStringList names;
    for (const Cause& cause : balancing.causes) {
        if (balancing.blames(cause) && names.size() < mostNamed) {
            names << named(cause);
        }
    }
    if (!names.isEmpty()) {
        return (names.size() == 1 ? tr("The cause: %1.") : tr("The causes: %1.")).arg(names.join("; "));
    }
    return tr("No single tile, ability or marker is measurably to blame.");
}

QString BalanceText::prospect(const Balancing& balancing) {
    const BalanceRequest& request = *balancing.request;
    if (balancing.stage != BalanceStage::Done) {
        return stage(balancing.stage);
    }
    if (balancing.excess() == 0) {
        return tr("That is within %1, so it is left alone.").arg(target(request));
    }
    if (request.causesOnly) {
        return {};
    }
    if (!balancing.proposals.empty()) {
        return (balancing.proposals.size() == 1
                    ? tr("This proposal brings it to %1.")
                    : tr("Each of these proposals brings it to %1 by itself, so choose one."))
            .arg(target(request));
    }
    return tr("No small edits were found that bring it to %1.").arg(target(request)) + ' ' +
           (request.locks.empty() ? tr("It may need a larger change.") : tr("Unlock more, or make a larger change."));
}

LabVerdict BalanceText::verdict(const Balancing& balancing) {
    if (!balancing.now) {
        return {stage(balancing.stage)};
    }
    const Rating& now = *balancing.now;
    const QStringList headlines =
        now.change
            ? QStringList{tr("%1 gives less than its aim"), tr("%1 meets its aim"), tr("%1 gives more than its aim")}
            : QStringList{tr("%1 is too weak"), tr("%1 is fair"), tr("%1 is too strong")};
    LabVerdict said{headlines[balancing.excess() + 1].arg(LabText::name(*balancing.request->pack)),
                    {now.change ? tr("It changes the win rate by %1 points, to %2.")
                                      .arg(LabText::change(*now.change), LabText::percent(now.winRate.value))
                                : tr("It wins %1 of its games.").arg(LabText::rate(now.winRate))},
                    balancing.excess() == 0 ? Figure::Mood::Good : Figure::Mood::Bad};
    if (balancing.excess() != 0 && !balancing.causes.empty() && balancing.stage != BalanceStage::Causes) {
        said.remarks << blame(balancing);
    }
    said.remarks << prospect(balancing);
    said.remarks.removeAll(QString());
    return said;
}

QString BalanceText::summary(const Balancing& balancing) {
    const QString rate =
        balancing.now && !balancing.now->change ? LabText::percent(balancing.now->winRate.value, 0) : QString();
    const QString said = verdict(balancing).headline + (rate.isEmpty() ? rate : " (" + rate + ')');
    return balancing.stage == BalanceStage::Stopped && balancing.proposals.empty()
               ? tr("%1; stopped").arg(said)
               : tr("%1; proposals: %2").arg(said, QString::number(balancing.proposals.size()));
}

QString BalanceText::limits(const Balancing& balancing) {
    const BalanceRequest& request = *balancing.request;
    QStringList sentences{LabText::conditions(balancing.games, request.seed, request.players, request.format)};
    QStringList locked;
    for (const PackPart& part : partsOf(*request.pack)) {
        if (std::ranges::count(request.locks, part.id) > 0) {
            locked << LabText::name(*request.pack, part);
        }
    }
    if (!locked.isEmpty()) {
        sentences << tr("Locked: %1.").arg(locked.join(", "));
    }
    std::vector<Army> armies = request.hosts;
    armies.insert(armies.end(), request.opponents.begin(), request.opponents.end());
    return (sentences + LabText::caveats(armies)).join(' ');
}

FigureTable BalanceText::causes(const Balancing& balancing) {
    const Pack& pack = *balancing.request->pack;
    const QString worth =
        tr("The win rate with it, less that without it, in points. The interval allows for how many were tried.");
    FigureTable table{tr("Causes"),
                      tr("What each is worth, played without it on the same draws. A bar that crosses the middle line "
                         "may be chance."),
                      {{.title = tr("Tile, ability or marker"), .words = true},
                       {tr("Worth, in points"), worth},
                       {.help = worth},
                       {tr("Without it"), tr("The win rate without it")},
                       {tr("Games"), tr("Those that seem to matter get more")}}};
    for (const Cause& cause : balancing.causes) {
        const Tile* tile = cause.part.kind == PartKind::Tile ? pack.tile(cause.part.id) : nullptr;
        const QString name = LabText::name(pack, cause.part);
        const bool isHq = tile != nullptr && tile->type == TileType::Hq;
        const double without = balancing.winRateWithout(cause);
        const Figure::Mood mood = balancing.blames(cause) ? Figure::Mood::Bad : Figure::Mood::Plain;
        table.rows.push_back({{.text = isHq              ? tr("%1: its unusual numbers").arg(name)
                                       : tile != nullptr ? name + " ×" + QString::number(tile->count)
                                                         : name,
                               .mood = mood,
                               .pack = &pack,
                               .tile = tile,
                               .definition = cause.part.definitionIn(pack)},
                              {.text = LabText::change(cause.effect),
                               .order = cause.effect.value,
                               .mood = cause.effect.covers(0) ? Figure::Mood::Quiet : mood},
                              {.order = cause.effect.value, .mood = mood, .bar = cause.effect},
                              {LabText::percent(without, 0), without},
                              {LabText::count(cause.games), static_cast<double>(cause.games)}});
    }
    table.fitAxis(2);
    return table;
}

QString BalanceText::title(const Balancing& balancing, int proposal) {
    const Rating& rating = balancing.proposals[proposal].rating;
    return (rating.change ? tr("Proposal %1: changes the win rate by %2 points") : tr("Proposal %1: wins %2"))
        .arg(QString::number(proposal + 1),
             rating.change ? LabText::change(*rating.change) : LabText::rate(rating.winRate));
}

QString BalanceText::outcome(const Balancing& balancing, int proposal) {
    const BalanceRequest& request = *balancing.request;
    const Rating& rating = balancing.proposals[proposal].rating;
    QStringList matchups;
    for (std::size_t i = 0; i < rating.matchups.size(); ++i) {
        matchups << LabText::rivals(request.format, request.opponents, i) + ' ' +
                        LabText::percent(rating.matchups[i].value, 0);
    }
    return tr("Confirmed in %1 game(s) on draws that the search never saw.", nullptr, static_cast<int>(rating.games))
               .arg(LabText::count(rating.games)) +
           (matchups.size() > 1 ? ' ' + tr("By opponent: %1.").arg(matchups.join("; ")) : QString());
}

QString BalanceText::setting(const Pack& pack, const Dial& dial, int value) {
    if (dial.knob != Knob::Limit) {
        return LabText::setting(dial, value);
    }
    const RuleLimit limit = RuleLimit::of(value);
    const int times = dial.part.definitionIn(pack)->rules().at(dial.place)->numberOf(Word::Times, 1);
    const QString often = times == 1 ? tr("once") : tr("%1 times").arg(times);
    QString said;
    switch (as<Limit>(limit.period)) {
    case Limit::LimitNone: return tr("none");
    case Limit::LimitPhase: said = tr("%1 a phase"); break;
    case Limit::LimitTurn: said = tr("%1 a turn"); break;
    case Limit::LimitBattle: said = tr("%1 a battle"); break;
    case Limit::LimitGame: said = tr("%1 a game"); break;
    }
    return limit.shared ? tr("%1, for all its tiles together").arg(said.arg(often)) : said.arg(often);
}

QStringList BalanceText::edits(const Balancing& balancing, int proposal) {
    const std::vector<DialChange>& changes = balancing.proposals[proposal].edits;
    const auto after = withChanges(*balancing.request->pack, changes);
    QStringList lines;
    QStringList rules;
    for (const auto& [dial, from, to] : changes) {
        lines << tr("%1 – %2: was %3, now %4.")
                     .arg(LabText::name(*after, dial.part), LabText::name(dial), setting(*after, dial, from),
                          setting(*after, dial, to));
        if (const Definition* definition = dial.part.definitionIn(*after)) {
            const bool worded = !definition->wording.empty() || !definition->text.empty();
            rules << tr("%1 then reads: %2").arg(nameOf(*definition), newRulesOf(*after, dial.part)) +
                         (worded ? ' ' + tr("Your own words for it stay as they are, so look them over.") : QString());
        }
    }
    rules.removeDuplicates();
    return lines + rules;
}

QString BalanceText::report(const Balancing& balancing) {
    const LabVerdict said = verdict(balancing);
    QString text =
        subject(*balancing.request) + "\n\n" + (QStringList{said.headline} + said.remarks).join('\n') + "\n\n";
    for (int i = 0; i < std::ssize(balancing.proposals); ++i) {
        text +=
            (QStringList{title(balancing, i)} + edits(balancing, i) + QStringList{outcome(balancing, i)}).join("\n  ") +
            "\n\n";
    }
    if (!balancing.causes.empty()) {
        text += causes(balancing).text() + "\n";
    }
    return text + limits(balancing) + "\n";
}

} // namespace hexwright
