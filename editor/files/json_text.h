#pragma once

#include "engine/yaml/yaml_node.h"

#include <QByteArray>
#include <QJsonObject>

namespace hexwright {

QByteArray jsonText(const YamlNode& map);

// For the program's own records. One that is missing or damaged reads as empty.
QJsonObject readJson(const QString& path);
// Makes its folder too. Returns why it could not.
std::optional<QString> writeJson(const QString& path, const QJsonObject& object);

} // namespace hexwright
