#pragma once

#include "editor/art/tile_painter.h"
#include "editor/pages/print_job.h"

#include <QTreeWidget>

#include <set>

namespace hexwright {

class PackLibrary;

// The packs on offer, each with its tiles: which of them are to be printed, and in how many copies.
class PackPicker : public QTreeWidget {
    Q_OBJECT
public:
    explicit PackPicker(PackLibrary& library, QWidget* parent = nullptr);

    // Chooses this pack alone. Until its file changes, it stands in the place of the library's version.
    void showPack(const PackFile& file);

    // Takes a newer version of a chosen pack, keeping what is ticked. Any other pack is ignored.
    void followPack(const PackFile& file);
    void movePack(const QString& from, const PackFile& file);

    [[nodiscard]] const std::vector<PackFile>& offered() const { return offered_; }
    [[nodiscard]] std::vector<PackOrder> orders() const;

    // Ticks or clears every tile of the chosen packs.
    void chooseAllTiles(bool chosen);

signals:
    void ordersChanged();

private:
    void standIn(const PackFile& file);
    void rebuild();
    void addTiles(QTreeWidgetItem* packItem);
    void showState();
    void takeEdit(QTreeWidgetItem* item, int column);
    [[nodiscard]] PackOrder orderOf(const PackFile& file) const;

    PackLibrary& library_;
    std::optional<PackFile> shown_;
    std::shared_ptr<const Pack> shownOnDisk_; // what the library had when it was shown
    std::vector<PackFile> offered_;
    std::set<QString> chosen_; // by path, as two versions of a pack may share an id
    std::map<QString, std::map<std::string, int>> copies_;
    TilePainter painter_;
    bool updating_ = false;
};

} // namespace hexwright
