#pragma once

#include "editor/art/tile_painter.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QListWidget;
class QPlainTextEdit;
class QToolButton;

namespace hexwright {

// Every faction, and below them the chosen one: its idea, how hard it is to play, its tiles and its rules. A random
// choice is made among those that are ticked, and the ticks are remembered.
class FactionPicker final : public QWidget {
    Q_OBJECT
public:
    explicit FactionPicker(std::vector<PackFile> factions);

    // A random choice avoids the `taken` ones if it can.
    void present(const QString& title, const PackFile& chosen, std::vector<PackFile> taken);
    [[nodiscard]] QIcon iconOf(const PackFile& faction) const;

signals:
    void picked(const hexwright::PackFile& faction);

private:
    QLayout* buildHeading();
    void buildGallery();
    void buildDetails();
    void describe(int row);
    void filter(const QString& words);
    void tickShown(bool on);
    void noteTicks();
    void pickAtRandom();

    std::vector<PackFile> factions_;
    std::vector<PackFile> taken_;
    TilePainter painter_;
    int described_ = -1;
    QLabel* noMatch_ = nullptr;
    QLabel* title_;
    QCheckBox* all_;
    QToolButton* random_;
    QListWidget* gallery_;
    QLabel* name_;
    QLabel* idea_;
    QListWidget* tiles_;
    QPlainTextEdit* rules_;
};

} // namespace hexwright
