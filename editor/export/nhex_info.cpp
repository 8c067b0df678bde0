#include "editor/export/nhex_info.h"

#include "engine/pack/limits.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace hexwright {
namespace {

class InfoReader {
    Q_DECLARE_TR_FUNCTIONS(NhexInfo)
public:
    NhexInfo read(const QJsonObject& root) {
        const QJsonObject army = known(
            root, {"name", "bases", "tokens", "markers", "defBackImg", "defBackImgRect", "instructionLink", "tags"});
        info_.name = text(army, "name");
        info_.back = image(army, "defBackImg");
        for (const char* key : {"instructionLink", "tags"}) {
            if (army.contains(key)) {
                info_.notes << tr("A pack has no place for “%1”, so it was left out.").arg(key);
            }
        }
        list(army, "bases", NhexEntry::Kind::Base);
        list(army, "tokens", NhexEntry::Kind::Token);
        list(army, "markers", NhexEntry::Kind::Marker);
        place_.clear();
        if (info_.entries.empty()) {
            fail(tr("It lists no tiles."));
        } else if (info_.entries.size() > static_cast<std::size_t>(limits::definitions)) {
            fail(tr("It lists more than %1 tiles and markers.").arg(limits::definitions));
        }
        return info_;
    }

    static QString syntaxError(const QByteArray& json, const QJsonParseError& error) {
        return error.error == QJsonParseError::NoError ? tr("It must hold one army, in braces.")
                                                       : tr("Line %1 is not valid JSON: %2.")
                                                             .arg(json.left(error.offset).count('\n') + 1)
                                                             .arg(error.errorString());
    }

private:
    void fail(const QString& why) {
        if (info_.error.isEmpty()) {
            info_.error = place_ + why;
        }
    }

    // With its keys in their standard spelling.
    QJsonObject known(const QJsonObject& written, const QStringList& keys) {
        QJsonObject object;
        for (auto field = written.begin(); field != written.end(); ++field) {
            const auto key = std::ranges::find_if(
                keys, [&](const QString& one) { return one.compare(field.key().trimmed(), Qt::CaseInsensitive) == 0; });
            if (key == keys.end()) {
                info_.notes << tr("The key “%1” is unknown, and was left out.").arg(field.key().left(40));
            } else if (!field->isNull()) {
                object[*key] = *field;
            }
        }
        return object;
    }

    QString text(const QJsonObject& object, const QString& key) {
        if (object[key].isArray() || object[key].isObject()) {
            fail(tr("“%1” must be text.").arg(key));
        }
        const QString written = object[key].toVariant().toString().remove(QChar(0)).trimmed();
        if (written.size() > limits::textLength) {
            info_.notes << place_ + tr("“%1” was cut to %2 letters.").arg(key).arg(limits::textLength);
        }
        // Names become ids, which needs "ż" as one letter. A file's name must stay as it is on the disk.
        return (key == "name" ? written.normalized(QString::NormalizationForm_C) : written).left(limits::textLength);
    }

    double number(const QJsonObject& object, const QString& key, int least, int most, bool whole) {
        bool read = object[key].isDouble();
        const double value = read ? object[key].toDouble() : object[key].toString().trimmed().toDouble(&read);
        if (!read || !(value >= least && value <= most) || (whole && value != std::floor(value))) {
            fail(tr("“%1” must be a whole number from %2 to %3.").arg(key).arg(least).arg(most));
            return least;
        }
        return value;
    }

    NhexImage image(const QJsonObject& object, const QString& key) {
        NhexImage image{text(object, key)};
        if (object.contains(key + "Rect")) {
            constexpr int most = 100'000;
            const QJsonObject rect = known(object[key + "Rect"].toObject(), {"x", "y", "w", "h"});
            image.crop = QRectF(number(rect, "x", -most, most, false), number(rect, "y", -most, most, false),
                                number(rect, "w", 1, most, false), number(rect, "h", 1, most, false))
                             .toRect();
        }
        return image;
    }

    void list(const QJsonObject& army, const QString& key, NhexEntry::Kind kind) {
        place_.clear();
        if (army.contains(key) && !army[key].isArray()) {
            fail(tr("“%1” must be a list.").arg(key));
        }
        const QJsonArray items = army[key].toArray();
        for (qsizetype i = 0; i < items.size() && info_.error.isEmpty(); ++i) {
            place_ = tr("Entry %1 of “%2”: ").arg(i + 1).arg(key);
            const QJsonObject entry = known(
                items[i].toObject(), {"name", "q", "img", "imgRect", "backImg", "backImgRect", "info", "secret", "id"});
            for (const char* needed : {"name", "img"}) {
                if (text(entry, needed).isEmpty()) {
                    fail(tr("“%1” is missing.").arg(needed));
                }
            }
            if (entry.contains("secret") && entry["secret"] != false && entry["secret"] != "") {
                info_.notes << tr("“%1” is secret in NHex. A pack has no secret pieces, so it lies face up.")
                                   .arg(text(entry, "name"));
            }
            constexpr int mostInNhex = 32'767; // its importer checks only that the number fits its database
            info_.entries.push_back({kind, text(entry, "name"), text(entry, "info"),
                                     static_cast<int>(number(entry, "q", 0, mostInNhex, true)), image(entry, "img"),
                                     image(entry, "backImg")});
        }
    }

    NhexInfo info_;
    QString place_;
};

} // namespace

NhexInfo readNhexInfo(std::string_view utf8) {
    const QByteArray json(utf8.data(), std::ssize(utf8));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (!document.isObject()) {
        return {.error = InfoReader::syntaxError(json, error)};
    }
    NhexInfo info = InfoReader().read(document.object());
    info.notes.removeDuplicates();
    return info;
}

} // namespace hexwright
