#include "editor/files/json_text.h"

#include "editor/files/file_access.h"
#include "engine/pack/limits.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hexwright {
namespace {

QJsonValue jsonOf(const YamlNode& node) {
    const QString text = QString::fromStdString(node.text);
    if (node.isMap()) {
        QJsonObject object;
        for (std::size_t i = 0; i < node.keys.size(); ++i) {
            object.insert(QString::fromStdString(node.keys[i].text), jsonOf(node.items[i]));
        }
        return object;
    }
    if (node.isList()) {
        QJsonArray array;
        std::ranges::transform(node.items, std::back_inserter(array), jsonOf);
        return array;
    }
    if (node.isNull() || node.quoted) {
        return node.isNull() ? QJsonValue() : QJsonValue(text);
    }
    bool whole = false;
    bool decimal = false;
    const qint64 number = text.toLongLong(&whole);
    const double fraction = text.toDouble(&decimal);
    return text == "true" || text == "false" ? QJsonValue(text == "true")
           : whole                           ? QJsonValue(number)
           : decimal                         ? QJsonValue(fraction)
                                             : QJsonValue(text);
}

} // namespace

QByteArray jsonText(const YamlNode& map) {
    return QJsonDocument(jsonOf(map).toObject()).toJson();
}

QJsonObject readJson(const QString& path) {
    Problems ignored;
    return QJsonDocument::fromJson(QByteArray::fromStdString(readFile(path, ignored, limits::fileBytes).value_or("")))
        .object();
}

std::optional<QString> writeJson(const QString& path, const QJsonObject& object) {
    QDir().mkpath(QFileInfo(path).path());
    return writeFile(path, QJsonDocument(object).toJson().toStdString());
}

} // namespace hexwright
