#pragma once

#include "engine/balance/balancing.h"

#include <QWidget>

class QComboBox;
class QListWidget;
class QListWidgetItem;
class QPushButton;
class QSpinBox;

namespace hexwright {

// Which of an army's packs the balancer may edit, to what aim, and what it must leave alone.
class BalanceForm final : public QWidget {
    Q_OBJECT
public:
    BalanceForm();

    void offer(const Army& army);
    void chooseFaction();
    // Its place in Army::packs.
    [[nodiscard]] int chosenPack() const;
    [[nodiscard]] int aim() const;

    // They are remembered by the pack's id.
    static std::vector<std::string> locksOf(const Pack& pack);

private:
    void offerLocks();
    void keepLocks(QListWidgetItem* changed);
    void countLocks();

    Army army_;
    QComboBox* pack_;
    QSpinBox* aim_;
    QPushButton* lockButton_;
    QListWidget* locks_;
};

} // namespace hexwright
