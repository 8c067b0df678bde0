#include "tests/support/cases.h"

#include "engine/game_io/action_text.h"
#include "engine/game_io/reports.h"
#include "tests/support/games.h"

namespace hexwright::test {
namespace {

// The same text for the same content, in whatever order it was written.
QString canonical(const YamlNode& node, bool ordered = false) {
    QStringList parts;
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        parts << (node.isMap() ? QString::fromStdString(node.keys[i].text) + ": " : "") + canonical(node.items[i]);
    }
    if (!ordered) {
        parts.sort();
    }
    return node.isNull() ? "null" : node.isScalar() ? QString::fromStdString(node.text) : "[" + parts.join(", ") + "]";
}

const YamlNode& entryWith(const YamlNode& list, std::string_view key, const std::string& value) {
    static const YamlNode none;
    const auto found =
        std::ranges::find_if(list.items, [&](const YamlNode& entry) { return entry.find(key)->text == value; });
    return found == list.items.end() ? none : *found;
}

class Comparison {
public:
    explicit Comparison(YamlNode report) : report_(std::move(report)) {}

    void check(const std::string& key, const YamlNode& want) {
        if (key == "board" || key == "foundations") {
            checkPieces(key, want);
        } else if (key == "legal" || key == "illegal") {
            checkActions(want, key == "legal");
        } else if (report_.find(key) != nullptr) {
            compare(key, report_.find(key), want);
        } else {
            for (std::size_t i = 0; i < want.keys.size(); ++i) {
                compare(key + " of " + want.keys[i].text,
                        entryWith(*report_.find("players"), "id", want.keys[i].text).find(key), want.items[i],
                        key == "pile");
            }
        }
    }

    QStringList faults;

private:
    void compare(const std::string& what, const YamlNode* have, const YamlNode& want, bool ordered = false) {
        const QString found = have != nullptr ? canonical(*have, ordered) : "missing";
        if (found != canonical(want, ordered)) {
            faults << QString("%1 is %2, not %3").arg(QString::fromStdString(what), found, canonical(want, ordered));
        }
    }

    void checkPieces(const std::string& key, const YamlNode& want) {
        for (std::size_t i = 0; i < want.keys.size(); ++i) {
            const YamlNode& piece = entryWith(*report_.find(key), "at", want.keys[i].text);
            if (want.items[i].isNull()) {
                compare(want.keys[i].text, &piece, want.items[i]);
            }
            for (std::size_t k = 0; k < want.items[i].keys.size(); ++k) {
                const std::string& field = want.items[i].keys[k].text;
                compare(field + " of " + want.keys[i].text, piece.find(field), want.items[i].items[k]);
            }
        }
    }

    void checkActions(const YamlNode& want, bool legal) {
        for (const YamlNode& action : want.items) {
            if ((std::ranges::count(report_.find("legal")->items, action.text, &YamlNode::text) == 1) != legal) {
                faults
                    << QString("'%1' should %2be legal").arg(QString::fromStdString(action.text), legal ? "" : "not ");
            }
        }
    }

    YamlNode report_;
};

// Only the last action of a case may be the refused one.
QStringList faultsOfTurn(Position position, const YamlNode& expect) {
    const Rulebook& rules = *position.rules;
    const bool refusalExpected = expect.find("refused") != nullptr;
    start(rules, position.state);
    for (const WrittenAction& written : position.actions) {
        Problems problems;
        const auto action = readAction(rules, position.state, written.text, problems);
        if (!action || whyNot(rules, position.state, *action)) {
            if (refusalExpected && action && &written == &position.actions.back()) {
                return {};
            }
            return {QString("'%1' is refused; legal are %2")
                        .arg(QString::fromStdString(written.text),
                             canonical(*stateReport(rules, position.state).find("legal")).left(300))};
        }
        apply(rules, position.state, *action);
    }
    if (refusalExpected) {
        return {"nothing is refused"};
    }
    Comparison comparison(stateReport(rules, position.state));
    for (std::size_t i = 0; i < expect.keys.size(); ++i) {
        comparison.check(expect.keys[i].text, expect.items[i]);
    }
    return comparison.faults;
}

} // namespace

QStringList faultsOfCase(const YamlNode& root, const PackFinder& findPack, const std::vector<std::string>& otherKeys) {
    Problems problems;
    const auto position = readPosition(root, findPack, problems, otherKeys);
    const YamlNode* expect = root.find("expect");
    const YamlNode* outcomes = root.find("outcomes");
    if (!position) {
        const bool refusalExpected = expect != nullptr && expect->find("refused") != nullptr &&
                                     (root.find("actions") == nullptr || root.find("actions")->items.empty());
        return refusalExpected ? QStringList() : QStringList{messagesOf(problems)};
    }
    if (outcomes == nullptr) {
        return expect != nullptr && !expect->items.empty() ? faultsOfTurn(*position, *expect)
                                                           : QStringList{"the case expects nothing"};
    }
    const QString found =
        canonical(*outcomesReport(*position->rules,
                                  battleOutcomes(*position->rules, position->state, position->state.turn.seat).value())
                       .find("outcomes"));
    return found == canonical(*outcomes) ? QStringList()
                                         : QStringList{QString("got %1, not %2").arg(found, canonical(*outcomes))};
}

} // namespace hexwright::test
