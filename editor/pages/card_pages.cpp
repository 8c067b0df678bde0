#include "editor/pages/card_pages.h"

#include "editor/rule_sheet/sheet_setter.h"

namespace hexwright {

std::vector<Page> cardPages(const PackFile& file, const std::vector<Language>& languages, const PrintOptions& options) {
    constexpr double inset = 3;
    const PageFrame frame(options, false);
    const QRectF area = frame.area.united(frame.footer()).adjusted(inset, inset, -inset, -inset / 2);
    std::vector<Page> pages;
    for (const Language language : languages) {
        const auto sheet = std::make_shared<const RuleSheet>(ruleSheetOf(*file.pack, language));
        for (SheetPage& page : setRuleSheet(*sheet, area)) {
            const auto paint = [file, sheet, page = std::move(page)](QPainter& painter, const Press& press) {
                paintSheetPage(painter, {press.tiles, press.style, press.medium}, file, *sheet, page);
            };
            pages.push_back({Page::Kind::Card, frame.size, {}, {}, paint});
        }
    }
    return pages;
}

} // namespace hexwright
