#pragma once

#include "editor/art/tile_painter.h"
#include "engine/lab/duel.h"

#include <QWidget>

class QComboBox;

namespace hexwright {

// A pack on offer in the lab.
struct LabPack {
    PackFile file;
    bool edited = false; // as it stands in the editor; its saved self may be on offer too
    QString name;

    [[nodiscard]] QString key() const { return edited ? "*" : file.path; }
};

// A faction, and perhaps an add-on.
class ArmyChooser final : public QWidget {
    Q_OBJECT
public:
    ArmyChooser(const QString& name, const TilePainter& painter);

    // What was chosen stays so, if it is still there.
    void offer(const std::vector<LabPack>& packs);
    void choose(const LabPack& pack);
    void chooseAs(const ArmyChooser& other);
    void dropAddOn();

    // The faction first.
    [[nodiscard]] std::vector<PackFile> files() const;
    [[nodiscard]] Army army() const;
    // The same, but a pack with the name and version of another one of `rival` says in its version where it is from.
    [[nodiscard]] Army armyBeside(const Army& rival) const;

    static QString labelOf(const LabPack& pack);

signals:
    void changed();

private:
    [[nodiscard]] std::vector<LabPack> chosen() const;

    const TilePainter& painter_;
    std::vector<LabPack> packs_;
    QComboBox* faction_;
    QComboBox* addOn_;
};

// A combo box that no long entry can widen.
QComboBox* makeNarrowCombo(const QString& name);

} // namespace hexwright
