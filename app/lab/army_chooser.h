#pragma once

#include "editor/art/tile_painter.h"
#include "engine/lab/contest.h"

#include <QWidget>

class QComboBox;

namespace hexwright {

// A pack on offer in the lab.
struct LabPack {
    PackFile file;
    int edited = 0; // its number among the editor's open packs, if it is one; its saved self may be on offer too
    QString name;

    [[nodiscard]] QString key() const { return edited > 0 ? "*" + QString::number(edited) : file.path; }
};

// The faction comes first. There may be no files.
Army armyOf(const std::vector<PackFile>& files);

// A faction, and any add-ons.
class ArmyChooser final : public QWidget {
    Q_OBJECT
public:
    ArmyChooser(const QString& name, const TilePainter& painter);

    // What was chosen stays so, if it is still there.
    void offer(const std::vector<LabPack>& packs);
    // An add-on takes the place of all the others.
    void choose(const LabPack& pack);
    void chooseAs(const ArmyChooser& other);
    void dropAddOns() { chooseAddOns({}); }

    // The faction first.
    [[nodiscard]] std::vector<PackFile> files() const;
    [[nodiscard]] Army army() const { return armyOf(files()); }
    // The same, but a pack with the name and version of another one of `rival` says in its version where it is from.
    [[nodiscard]] std::vector<PackFile> filesBeside(const Army& rival) const;

    static QString labelOf(const LabPack& pack);

signals:
    void changed();

private:
    [[nodiscard]] std::vector<LabPack> chosen() const;
    [[nodiscard]] QStringList addOnKeys() const;
    void chooseAddOns(QStringList keys);

    const TilePainter& painter_;
    std::vector<LabPack> packs_;
    QComboBox* faction_;
    std::vector<QComboBox*> addOns_; // those that are chosen are shown, and one more
};

// A combo box that no long entry can widen.
QComboBox* makeNarrowCombo(const QString& name);

} // namespace hexwright
