#pragma once

#include "editor/abilities/clause_form.h"
#include "editor/forms/workbench.h"
#include "editor/text/rules_text.h"

#include <QDialog>

namespace hexwright {

class BoundForm;

// Puts an ability where it was asked for, in the same step that defines it.
using UseAbility = std::function<void(Pack&, const std::string& id)>;

struct Composition {
    Definition definition; // without an id if it is new; a standard one is changed as a copy
    AbilityHost bearer = AbilityHost::Unit;
    bool isMarker = false;
};

Composition newAbility(AbilityHost bearer);
Composition newMarker();

// Composes an ability or a marker, with its sentences in both languages and its problems shown as it changes.
class AbilityComposer : public QDialog {
    Q_OBJECT
public:
    AbilityComposer(const Workbench& bench, Composition start, UseAbility use, QWidget* parent);

    void accept() override;
    void reject() override;

private:
    QWidget* buildSide();
    [[nodiscard]] std::vector<ClauseForm::Name> names(Shape shape) const;
    [[nodiscard]] bool isChanged() const;
    // Returns the id that it gets.
    std::string putInto(Pack& pack) const;
    void setManual(bool manual);
    void refresh();

    Workbench bench_;
    const Composition start_;
    UseAbility use_;
    Definition definition_;
    Term composedBody_; // kept while the ability is manual
    ClauseForm* clauses_;
    BoundForm* side_ = nullptr;
    std::array<QLabel*, allLanguages.size()> sentences_{};
    QLabel* problems_;
};

} // namespace hexwright
