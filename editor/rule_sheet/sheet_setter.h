#pragma once

#include "editor/rule_sheet/sheet_page.h"

namespace hexwright {

// As large as fits one page, down to eight points. A sheet that fits no page runs on at a middling size.
std::vector<SheetPage> setRuleSheet(const RuleSheet& sheet, const QRectF& area);

// On one page of this width, and of whatever height it needs. The last item is the lowest.
SheetPage setOverview(const RuleSheet& sheet, QPointF corner, double width);

} // namespace hexwright
