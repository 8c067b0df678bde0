#include "editor/pictures/emblems.h"

#include "editor/pictures/path_data.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QResource>

namespace hexwright {
namespace {

using EmblemIndex = std::map<std::string_view, std::string_view>;

// The set's JSON is compiled in as it is. Parsing all 6.5 MB would delay the first tile by a quarter of a second,
// and the file is pinned by its hash, so one scan for `"name": { "body": "…"` finds every icon.
EmblemIndex scanEmblems() {
    const QResource file(":/emblems/icons.json");
    if (!file.isValid()) {
        return {};
    }
    const std::string_view json(reinterpret_cast<const char*>(file.data()), static_cast<std::size_t>(file.size()));
    EmblemIndex index;
    for (std::size_t at = json.find("\"body\""); at != std::string_view::npos; at = json.find("\"body\"", at)) {
        const std::size_t nameEnd = json.rfind('"', at - 1);
        const std::size_t nameStart = json.rfind('"', nameEnd - 1) + 1;
        const std::size_t end = json.find('\n', at);
        index.emplace(json.substr(nameStart, nameEnd - nameStart), json.substr(at, end - at));
        at = end;
    }
    return index;
}

const EmblemIndex& emblemIndex() {
    static const EmblemIndex index = scanEmblems();
    return index;
}

} // namespace

const QStringList& emblemNames() {
    static const QStringList names = [] {
        QStringList all;
        for (const auto& emblem : emblemIndex()) {
            all << QString::fromUtf8(emblem.first);
        }
        return all;
    }();
    return names;
}

QStringList findEmblems(const QString& query) {
    static const QRegularExpression gaps("[\\s_-]+");
    const QStringList words = query.toLower().split(gaps, Qt::SkipEmptyParts);
    QStringList found = emblemNames();
    for (const QString& word : words) {
        found = found.filter(word);
    }
    // "rat" should offer "rat" before "pirate-flag".
    const auto wholeWords = std::stable_partition(found.begin(), found.end(), [&](const QString& name) {
        return std::ranges::all_of(words, [&](const QString& word) { return name.split('-').contains(word); });
    });
    std::stable_partition(found.begin(), wholeWords, [&](const QString& name) { return name == words.join('-'); });
    return found;
}

QPainterPath emblemPath(std::string_view name) {
    const auto found = emblemIndex().find(name);
    if (found == emblemIndex().end()) {
        return {};
    }
    constexpr std::string_view attribute = " d=\\\"";
    constexpr double side = 512;
    const std::string_view body = found->second;
    QPainterPath path;
    path.setFillRule(body.find("evenodd") == std::string_view::npos ? Qt::WindingFill : Qt::OddEvenFill);
    for (std::size_t at = body.find(attribute); at != std::string_view::npos; at = body.find(attribute, at)) {
        at += attribute.size();
        path.addPath(parsePathData(body.substr(at, body.find('\\', at) - at)));
    }
    return QTransform(2 / side, 0, 0, 2 / side, -1, -1).map(path);
}

QString emblemCredit() {
    return QCoreApplication::translate("Emblems", "Emblems: game-icons.net, CC BY 3.0");
}

} // namespace hexwright
