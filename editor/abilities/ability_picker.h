#pragma once

#include "editor/abilities/ability_composer.h"
#include "editor/abilities/ability_shelf.h"

class QLineEdit;
class QListWidget;

namespace hexwright {

// Recipes and ready abilities, by purpose or by a search, beside a live board. One is taken as it is, or to the
// composer.
class AbilityPicker : public QDialog {
    Q_OBJECT
public:
    // With no host and no `use`, the ability is only defined.
    AbilityPicker(const Workbench& bench, std::optional<AbilityHost> host, UseAbility use, QWidget* parent);

private:
    void listGroups();
    void list();
    void showChosen();
    [[nodiscard]] std::optional<int> chosen() const;
    void bringPictures(const ShelfItem& item) const;
    void compose(Sketch sketch);
    void adapt();
    void take();

    Workbench bench_;
    UseAbility use_;
    AbilityShelf shelf_;
    QListWidget* groups_;
    QListWidget* list_;
    QLineEdit* search_;
    QLabel* rules_;
    TrialPane* trial_;
    QPushButton* adapt_ = nullptr;
    QPushButton* take_ = nullptr;
};

} // namespace hexwright
