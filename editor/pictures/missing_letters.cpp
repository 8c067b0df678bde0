#include "editor/pictures/missing_letters.h"

#include "editor/pictures/fonts.h"

#include <QTextLayout>

#include <set>

namespace hexwright {
namespace {

bool hasGlyph(char32_t letter, const QFont& font) {
    QTextLayout layout(QString::fromUcs4(&letter, 1), font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return std::ranges::none_of(layout.glyphRuns(),
                                [](const QGlyphRun& run) { return run.glyphIndexes().contains(0U); });
}

} // namespace

QString missingLetters(const QString& text) {
    constexpr char32_t lastInRoboto = 0x17f; // and all before it
    constexpr qsizetype mostNamed = 8;
    std::set<char32_t> seen;
    QStringList missing;
    for (const char32_t letter : text.toStdU32String()) {
        const QChar::Category category = QChar::category(letter);
        const bool shows = !QChar::isSpace(letter) && category != QChar::Other_Format && !QChar::isNonCharacter(letter);
        if (letter > lastInRoboto && shows && missing.size() < mostNamed && seen.insert(letter).second &&
            !hasGlyph(letter, textFont())) {
            missing << QString::fromUcs4(&letter, 1) + " (U+" +
                           QString::number(static_cast<uint>(letter), 16).toUpper().rightJustified(4, '0') + ')';
        }
    }
    return missing.join(", ");
}

} // namespace hexwright
