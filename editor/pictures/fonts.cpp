#include "editor/pictures/fonts.h"

#include "editor/files/file_access.h"
#include "editor/pictures/picture_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QRawFont>

#include <mutex>

namespace hexwright {
namespace {

QFont builtInFont(const QString& family) {
    [[maybe_unused]] static const bool loaded = [] {
        for (const QFileInfo& file : QDir(":/fonts").entryInfoList()) {
            QFontDatabase::addApplicationFont(file.filePath());
        }
        return true;
    }();
    QFont font;
    font.setFamilies({family});
    font.setStyleHint(QFont::SansSerif);
    return font;
}

std::optional<QFont> readFont(const QString& path) {
    Problems ignored;
    const QByteArray bytes = QByteArray::fromStdString(readFile(path, ignored, limits::fontBytes).value_or(""));
    // FreeType reads many more formats than a PDF can hold.
    if (!QByteArrayList{QByteArray("\0\1\0\0", 4), "OTTO", "true"}.contains(bytes.left(4))) {
        return std::nullopt;
    }
    const QRawFont face(bytes, 64);
    if (!face.isValid() || face.fontTable("cmap").isEmpty() ||
        (face.fontTable("glyf").isEmpty() && face.fontTable("CFF ").isEmpty())) {
        return std::nullopt;
    }
    const QStringList families =
        QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFontFromData(bytes));
    if (families.isEmpty()) {
        return std::nullopt;
    }
    QFont font = displayFont();
    font.setFamilies(QStringList(families.front()) + font.families()); // ours has the letters that it lacks
    font.setWeight(static_cast<QFont::Weight>(std::clamp(face.weight(), 100, 900)));
    font.setStyle(face.style());
    font.setStyleName(face.styleName());
    return font;
}

} // namespace

QFont slabFont() {
    QFont font = builtInFont("Roboto Slab");
    font.setBold(true);
    return font;
}

bool hasFontSuffix(const QString& path) {
    return path.endsWith(".ttf", Qt::CaseInsensitive) || path.endsWith(".otf", Qt::CaseInsensitive);
}

std::optional<QFont> fontIn(const QString& path) {
    static std::mutex turn;
    // A QFont that is copied on several threads would share one engine among them.
    static std::map<QString, QStringList> described;
    if (!hasFontSuffix(path)) {
        return std::nullopt;
    }
    const std::scoped_lock lock(turn);
    const auto [entry, isNew] = described.try_emplace(fileStamp(path));
    if (const std::optional<QFont> font = isNew ? readFont(path) : std::nullopt) {
        entry->second = QStringList(font->toString()) + font->families();
    }
    if (entry->second.isEmpty()) {
        return std::nullopt;
    }
    QFont font;
    font.fromString(entry->second.front());
    font.setFamilies(entry->second.mid(1));
    return font;
}

QString fontRefusal(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return QCoreApplication::translate("Fonts", "The font is missing from the pack's folder.");
    }
    return fontIn(path) ? QString()
                        : QCoreApplication::translate("Fonts", "The font cannot be read. Use a whole .ttf or .otf file "
                                                               "of up to %1 MB.")
                              .arg(limits::fontBytes >> 20U);
}

QFont textFont() {
    return builtInFont("Roboto");
}

QFont displayFont() {
    QFont font = builtInFont("Roboto Condensed");
    font.setBold(true);
    return font;
}

} // namespace hexwright
