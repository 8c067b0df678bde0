#include "editor/abilities/sketch_desk.h"

#include "editor/abilities/variation_menu.h"
#include "editor/text/pack_words.h"

namespace hexwright {
namespace {

// When a rule changes, built-in words go with the old one. A designer's own stay, and remember what they were for.
void followRule(Definition& now, const Definition& before) {
    if (now.wording.empty() || (now.body != before.body && isBuiltInWording(now.wording))) {
        now.wording = {};
        now.wordedFor.clear();
    } else if (now.wordedFor.empty()) {
        now.wordedFor = before.ruleDigest();
    }
}

} // namespace

class SketchDesk::Replace final : public QUndoCommand {
public:
    Replace(SketchDesk& desk, Sketch other, QString gesture)
        : desk_(desk), other_(std::move(other)), gesture_(std::move(gesture)) {}

    void redo() override {
        std::swap(desk_.sketch_, other_);
        emit desk_.changed();
    }
    void undo() override { redo(); }
    [[nodiscard]] int id() const override { return gesture_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* next) override {
        return static_cast<const Replace*>(next)->gesture_ == gesture_;
    }

private:
    SketchDesk& desk_;
    Sketch other_;
    QString gesture_;
};

SketchDesk::SketchDesk(Sketch start, std::vector<std::string> tags)
    : sketch_(std::move(start)), tags_(std::move(tags)) {}

const Sheet& SketchDesk::sheet(int index) const {
    static const Sheet blank;
    return index < std::ssize(sketch_.sheets) ? sketch_.sheets[index] : blank;
}

void SketchDesk::edit(const std::function<void(Sketch&)>& change, const QString& gesture) {
    Sketch next = sketch_;
    change(next);
    for (std::size_t i = 0; i < std::min(next.sheets.size(), sketch_.sheets.size()); ++i) {
        followRule(next.sheets[i].definition, sketch_.sheets[i].definition);
    }
    for (std::size_t i = 0; i < std::min(next.sheets.size(), sketch_.sheets.size()); ++i) {
        for (Sheet& other : next.sheets) {
            if (next.sheets[i].isMarker && !other.isMarker) {
                followMarker(other.definition, sketch_.sheets[i].definition, next.sheets[i].definition);
            }
        }
    }
    next.openNamedMarkers();
    if (!std::ranges::equal(next.sheets, sketch_.sheets, saysTheSame, &Sheet::definition, &Sheet::definition)) {
        undoStack_.push(new Replace(*this, std::move(next), gesture));
    }
}

void SketchDesk::ask(const Spot& spot, Offered offered, QWidget& control) {
    auto* menu = new VariationMenu(variationsAt(sketch_, spot, offered, tags_), spot.clause.sheet, control.window());
    connect(menu, &VariationMenu::chosen, this,
            [this](const Sketch& chosen) { edit([&](Sketch& sketch) { sketch = chosen; }); });
    connect(this, &SketchDesk::changed, menu, &QWidget::close);
    menu->showAt(control);
}

} // namespace hexwright
