#pragma once

#include "engine/yaml/yaml_node.h"

#include <QByteArray>

namespace hexwright {

QByteArray jsonText(const YamlNode& map);

} // namespace hexwright
