#pragma once

#include "app/sandbox/sandbox.h"

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QGridLayout;

namespace hexwright {

class PackLibrary;
class TileStrip;

// The tiles and markers of one pack at a time, to be taken into the sandbox.
class SandboxPalette final : public QWidget {
    Q_OBJECT
public:
    SandboxPalette(Sandbox& sandbox, PackLibrary& library);

    void choose(const PackFile& file);
    void showTilesOf(int side);

signals:
    void pointed(const std::shared_ptr<const hexwright::Sides>& sides, hexwright::TileId tile);
    void picked();
    void dragged(QPoint global);
    void dropped();
    void playRequested(); // the held tile, from the hand

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildButtons();
    void offer();
    void choosePack();
    void showPack();
    void addMarker(const QString& name, const QString& label, const QIcon& icon, const Sandbox::Held& held);
    void present();

    Sandbox& sandbox_;
    PackLibrary& library_;
    std::optional<PackFile> visitor_; // came with a position, and is not in the library
    std::vector<PackFile> offered_;
    bool behind_ = false; // an open pack has changed since they were offered
    std::shared_ptr<const Sides> sides_;
    TilePainter painter_;
    QComboBox* packs_;
    TileStrip* tiles_;
    QGridLayout* markerGrid_;
    std::vector<std::pair<QAbstractButton*, Sandbox::Held>> markers_;
    QWidget* buttons_;
};

} // namespace hexwright
