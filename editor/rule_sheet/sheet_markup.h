#pragma once

#include "editor/rule_sheet/rule_sheet.h"

#include <QColor>

#include <functional>

// A rule sheet for a website, a repository or a forum. Whatever a pack says stays text in each.
namespace hexwright {

struct IllustratedSheet {
    RuleSheet sheet;
    QColor color;
    // Addresses that need no escaping. With none, there are no pictures.
    std::function<QString(const SheetEntry&)> pictureOf;
    QString banner;
};

QString sheetsAsHtml(const std::vector<IllustratedSheet>& sheets);
QString sheetsAsMarkdown(const std::vector<IllustratedSheet>& sheets);
QString sheetsAsBbcode(const std::vector<IllustratedSheet>& sheets);

} // namespace hexwright
