#pragma once

#include "editor/forms/live_board.h"
#include "editor/library/pack_files.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace hexwright {

class DesignMenus;
class PackDocument;
class PackEditor;
class PackLibrary;
class PackShelf;
class TilePainter;
struct PackTest;
struct Workbench;

// The editor: the open packs, each in a tab, under a toolbar. Its shortcuts work while it is shown.
class DesignView : public QWidget {
    Q_OBJECT
public:
    explicit DesignView(PackLibrary& library, MakeLiveBoard makeBoard = {}, QWidget* parent = nullptr);
    ~DesignView() override;

    // Gives each pack that is opened from now on one more page. One that shows a board cannot be made here.
    void addPage(std::function<QWidget*(const Workbench&)> make) { pageMakers_.push_back(std::move(make)); }

    void newPack(PackKind kind, Entry enters = Entry::Pile);
    // A pack, a spreadsheet, a shared bundle or a folder of pictures. Tells the user why, if it cannot.
    bool openFile(const QString& path);
    // Opens the user's own copy of a pack with stand-in values. Once saved, it is offered in place of the original.
    void correctValues(const PackFile& file);
    // Opens the pack, or a copy of a built-in one, and changes it as it stands there, in one step that can be undone.
    // The tile, if there is such, is selected.
    void changePack(const PackFile& file, const QString& step, const QString& tileId,
                    const std::function<void(Pack&)>& change);
    // The same for one of its saved tests, which is added if it has no id. False if it could not be.
    bool keepTest(const PackFile& file, const PackTest& test);
    // Brings back what was unsaved when the program last stopped. True if there was anything.
    bool recoverUnsavedWork();
    // Offers to save what is unsaved. False if the user would rather stay.
    bool confirmClose();

    // The name of the pack in front; empty if none is open.
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isModified() const;
    // Null if none is open.
    [[nodiscard]] PackDocument* document() const;
    [[nodiscard]] PackShelf& shelf() const { return *shelf_; }

signals:
    // The pack is as it stands in the editor, saved or not. Its `path` always leads to its pictures.
    void playtestRequested(const hexwright::PackFile& file);
    void printRequested(const hexwright::PackFile& file);
    void puzzlesRequested(const hexwright::PackFile& file);
    void labRequested(const hexwright::PackFile& file);
    void sandboxRequested(const hexwright::PackFile& file, const QString& tileId);
    // From its history. Two versions that are played meet each other.
    void versionsPlayRequested(const std::vector<hexwright::PackFile>& versions);
    void versionsLabRequested(const hexwright::PackFile& earlier, const hexwright::PackFile& later);
    void changesPrintRequested(const hexwright::PackFile& later, const hexwright::PackFile& earlier);
    void notedGameRequested(const QString& path, const hexwright::PackFile& pictures, const QString& caption);
    void packEdited(const hexwright::PackFile& file);
    // It was saved under another path, or for the first time.
    void packMoved(const QString& from, const hexwright::PackFile& file);
    void titleChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // The widgets hold no work, so a change of language simply builds them again.
    void build();
    QWidget* buildToolbar();
    void adopt(PackDocument& document);
    void addEditor(PackDocument& document);
    void bringToFront(const PackDocument& document);
    void refresh();
    // False, with the problems in view, if the pack has errors.
    bool isFitToUse();
    [[nodiscard]] PackEditor* front() const;
    [[nodiscard]] int tabOf(const PackDocument& document) const;

    PackLibrary& library_;
    MakeLiveBoard makeBoard_;
    std::unique_ptr<TilePainter> painter_;
    std::unique_ptr<PackShelf> shelf_;
    QWidget* content_ = nullptr;
    DesignMenus* menus_ = nullptr;
    QTabBar* tabs_ = nullptr;
    QStackedWidget* pages_ = nullptr; // the start page, then an editor for each tab
    std::vector<PackEditor*> editors_;
    std::vector<std::function<QWidget*(const Workbench&)>> pageMakers_;
    QString language_;
};

} // namespace hexwright
