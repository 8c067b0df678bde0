#pragma once

#include "app/rehearsal/rehearsal_board.h"
#include "editor/design/design_view.h"
#include "editor/document/pack_document.h"
#include "editor/library/pack_library.h"
#include "editor/tile/tile_canvas.h"
#include "tests/support/pack_folder.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QTabWidget>
#include <QTest>

namespace hexwright::test {

// The real editor on a scratch folder, with the gestures of its user.
class DesignDesk {
public:
    DesignDesk() {
        view.resize(1280, 700);
        view.show();
        activate();
    }
    DesignDesk(const DesignDesk&) = delete;
    DesignDesk& operator=(const DesignDesk&) = delete;
    ~DesignDesk() { QSettings().clear(); }

    void activate() {
        view.activateWindow();
        QCoreApplication::processEvents();
    }

    QString open(const QByteArray& bytes, const QString& name = "rats.yaml") {
        QString path = folder.write(name, bytes);
        view.openFile(path);
        QCoreApplication::processEvents();
        return path;
    }

    [[nodiscard]] PackDocument& document() const { return *view.document(); }
    [[nodiscard]] const Pack& pack() const { return document().pack(); }
    [[nodiscard]] const Tile& tile() const { return *document().tile(); }
    [[nodiscard]] QString text() const { return QString::fromStdString(document().source().text()); }

    // The visible widget at a path of object names, such as "name/en". Throws if there is none.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& path = {}, const QWidget* within = nullptr) const {
        Widget* found = look<Widget>(path, within);
        if (found == nullptr) {
            throw std::runtime_error("not in view: " + path.toStdString());
        }
        return found;
    }

    template <typename Widget = QWidget>
    [[nodiscard]] Widget* look(const QString& path = {}, const QWidget* within = nullptr) const {
        QCoreApplication::processEvents();
        if (path.contains('/')) {
            return look<Widget>(path.section('/', 1), find(path.section('/', 0, 0), within));
        }
        within = within != nullptr ? within : QApplication::activeModalWidget();
        const auto all = (within != nullptr ? within : &view)->findChildren<Widget*>(path);
        const auto found = std::ranges::find_if(all, [](const QWidget* widget) { return widget->isVisible(); });
        return found == all.end() ? nullptr : *found;
    }

    void click(const QString& path) const { find<QAbstractButton>(path)->click(); }
    void command(const QString& name) const { view.findChild<QAction*>(name)->trigger(); }
    void showTab(const QString& tabs, int index) const { find<QTabWidget>(tabs)->setCurrentIndex(index); }

    void type(const QString& path, const QString& words) const {
        auto* line = find<QLineEdit>(path);
        line->selectAll();
        for (const QChar letter : words) {
            QTest::sendKeyEvent(QTest::Click, line, Qt::Key_unknown, QString(letter), Qt::NoModifier);
        }
    }

    static void choose(QComboBox* box, int index) {
        box->setCurrentIndex(index);
        emit box->activated(index);
    }

    [[nodiscard]] QPoint onTile(QPointF spot) const {
        return find<TileCanvas>()->placement().transform().map(spot).toPoint();
    }

    void clickEdge(Edge edge, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {}) const {
        QTest::mouseClick(find<TileCanvas>(), button, keys, onTile(outwards(edge) * 0.9));
    }

    void drag(QPointF from, QPointF to) const {
        auto* canvas = find<TileCanvas>();
        QTest::mousePress(canvas, Qt::LeftButton, {}, onTile(from));
        QTest::mouseMove(canvas, onTile((from + to) / 2));
        QTest::mouseMove(canvas, onTile(to));
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, onTile(to));
    }

    void clickRow(const QString& list, int row, Qt::KeyboardModifiers keys = {}) const {
        auto* items = find<QListView>(list);
        const QModelIndex index = items->model()->index(row, 0);
        items->scrollTo(index);
        QTest::mouseClick(items->viewport(), Qt::LeftButton, keys, items->visualRect(index).center());
    }

    static void drop(QWidget* target, const QMimeData& data, QPoint at = {20, 20}) {
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(target, &enter);
        QCoreApplication::sendEvent(target, &release);
    }

    QString picture(const QString& name, int side, Qt::GlobalColor color = Qt::darkGreen) const {
        QImage image(side, side, QImage::Format_RGB32);
        image.fill(color);
        image.save(folder.write(name, ""));
        return folder.filePath(name);
    }

    // Closes the message that is open, and gives its text.
    QString message() {
        auto* box = look<QMessageBox>({}, &view);
        QString said = box != nullptr ? box->text() : QString();
        delete box;
        activate();
        return said;
    }

    // For the next question, which will hold up its caller.
    void answer(QMessageBox::StandardButton button) {
        QTimer::singleShot(0, &view, [this, button] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                asked = box->text();
                box->button(button)->click();
            }
        });
    }

    PackFolder folder;
    PackLibrary library{folder.filePath("library")};
    DesignView view{library, makeRehearsalBoard};
    QString asked;
};

} // namespace hexwright::test
