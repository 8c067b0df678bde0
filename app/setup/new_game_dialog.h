#pragma once

#include "app/session/game_plan.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace hexwright {

class AddOnList;
class FactionPicker;

// The players at the left, and beside them the faction and add-ons of the one who is selected.
// It opens on the choices that were last played.
class NewGameDialog final : public QDialog {
    Q_OBJECT
public:
    NewGameDialog(const std::vector<PackFile>& packs, QWidget* parent);

    [[nodiscard]] const GamePlan& plan() const { return plan_; }
    void accept() override;

signals:
    void correctValuesRequested(const hexwright::PackFile& file);

private:
    QLayout* buildPlayers();
    QLayout* buildOptions();
    void recall();
    void setFormat(int index);

    void present();
    GamePlan::Player& player();

    std::vector<PackFile> factions_;
    std::vector<PackFile> addOns_;
    GamePlan plan_;
    QComboBox* format_;
    QLabel* formatHelp_;
    QListWidget* players_;
    QComboBox* controller_;
    QLabel* controllerHelp_;
    QLabel* handicapLabel_;
    QSpinBox* handicap_;
    FactionPicker* picker_;
    AddOnList* addOnList_;
    QLabel* problem_;
    QPushButton* start_;
};

} // namespace hexwright
