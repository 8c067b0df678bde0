#pragma once

#include "editor/abilities/ability_composer.h"

class QLineEdit;
class QListWidget;

namespace hexwright {

// The abilities of this pack, the standard ones, and those of every installed pack, searched by name and by what they
// do.
class AbilityPicker : public QDialog {
    Q_OBJECT
public:
    AbilityPicker(const Workbench& bench, AbilityHost bearer, UseAbility use, QWidget* parent);

    void accept() override;

private:
    struct Offer {
        PackFile file;
        const Definition* ability = nullptr;
        QString source;
        QString rules;
        QString words; // all that a search looks through
        bool usual = false;
    };

    void gather();
    void offer(const PackFile& file, const Definition& ability, const QString& source);
    void list();
    [[nodiscard]] const Offer* chosen() const;

    Workbench bench_;
    AbilityHost bearer_;
    UseAbility use_;
    std::vector<Offer> offers_;
    QLineEdit* search_;
    QListWidget* list_;
};

} // namespace hexwright
