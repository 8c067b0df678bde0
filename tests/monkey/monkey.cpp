#include "tests/monkey/monkey.h"

#include "app/lab/lab_view.h"
#include "app/panels/table_options.h"
#include "app/shell/main_window.h"
#include "app/shell/rail.h"

#include "app/sandbox/kept_layout.h"
#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QStackedWidget>
#include <QTest>
#include <QThread>
#include <QTimer>

namespace hexwright::test {
namespace {

constexpr int eventsOnPage = 150;
constexpr int eventsPerPainting = 40;
constexpr int eventsPerJob = 60;

constexpr std::array urlSchemes{"http", "https", "file", "mailto"};

constexpr std::array plainKeys{
    Qt::Key_Tab,    Qt::Key_Tab,    Qt::Key_Backtab,   Qt::Key_Return,   Qt::Key_Return, Qt::Key_Space, Qt::Key_Space,
    Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Left,     Qt::Key_Right,  Qt::Key_Up,    Qt::Key_Down,
    Qt::Key_Home,   Qt::Key_End,    Qt::Key_PageUp,    Qt::Key_PageDown, Qt::Key_Plus,   Qt::Key_Minus, Qt::Key_Menu};

QString nameOf(const QWidget& widget) {
    return QString(widget.metaObject()->className()).section("::", -1) + ' ' + widget.objectName();
}

// How often a widget is aimed at. Boards and lists have many places to click, and the rail's tools rebuild everything.
int appealOf(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    if (dynamic_cast<const Rail*>(parent) != nullptr) {
        return 1;
    }
    if (typeid(widget) == typeid(QWidget)) {
        return qobject_cast<const QAbstractItemView*>(parent) != nullptr ? 160 : 1;
    }
    if (widget.inherits("QLabel") || widget.inherits("QScrollBar") || widget.layout() != nullptr) {
        return widget.focusPolicy() == Qt::NoFocus ? 1 : 80;
    }
    if (widget.inherits("hexwright::BoardView")) {
        return 500;
    }
    return widget.inherits("QAbstractButton") || widget.inherits("QFrame") ? 30 : 80;
}

void gather(QWidget& widget, std::vector<QWidget*>& found) {
    found.push_back(&widget);
    for (QObject* child : widget.children()) {
        auto* part = qobject_cast<QWidget*>(child);
        if (part != nullptr && part->isVisible() && part->isEnabled() && !part->isWindow() && !part->size().isEmpty()) {
            gather(*part, found);
        }
    }
}

void scrollTo(QWidget& widget) {
    for (QWidget* above = widget.parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above); area != nullptr && area->widget()->isAncestorOf(&widget)) {
            area->ensureWidgetVisible(&widget);
        }
    }
}

} // namespace

Monkey::Monkey(std::uint64_t seed, const QString& journal) : dice_(seed), props_(dice_), journal_(journal) {
    qApp->installEventFilter(this);
    for (const char* scheme : urlSchemes) {
        QDesktopServices::setUrlHandler(scheme, this, "refuse");
    }
}

Monkey::~Monkey() {
    std::ranges::for_each(urlSchemes, QDesktopServices::unsetUrlHandler);
}

int Monkey::live(int events) {
    journal_.close();
    journal_.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    Props::layOut();
    TableOptions{.pace = dice_.oneIn(4) ? Pace::Fast : Pace::Instant}.save();
    MainWindow window;
    window.show();
    window.recoverWork();
    if (const auto* box = window.findChild<QMessageBox*>()) {
        faults_ << "What the last run left does not come back: " + box->text();
    }
    QEventLoop loop;
    window_ = &window;
    finish_ = [&loop] { loop.quit(); };
    left_ = events;
    ownLevel_ = QThread::currentThread()->loopLevel() + 1;
    QTimer::singleShot(0, this, &Monkey::step);
    loop.exec();
    window_ = nullptr;
    finish_ = nullptr;
    if (QFileInfo::exists(keptLayoutPath() + ".damaged")) {
        faults_ << "The sandbox does not come back.";
    }
    return events - left_;
}

bool Monkey::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::UpdateRequest && !painting_;
}

// An event may open a dialog that holds up its caller, so the next step is arranged first, and runs inside that one.
void Monkey::step() {
    const int level = QThread::currentThread()->loopLevel();
    const bool over = left_ <= 0 || !window_->isVisible();
    if (over && level == ownLevel_ && busyLevel_ < 0) {
        finish_();
        return;
    }
    QTimer::singleShot(0, this, &Monkey::step);
    if (level == busyLevel_) {
        return;
    }
    const int outer = std::exchange(busyLevel_, level);
    QWidget* top = QApplication::activePopupWidget();
    top = top != nullptr ? top : QApplication::activeModalWidget();
    if (!over) {
        act(top != nullptr ? *top : *window_);
    } else if (auto* dialog = qobject_cast<QDialog*>(top)) {
        dialog->done(QDialog::Rejected);
    } else if (top != nullptr) {
        top->close();
    }
    busyLevel_ = outer;
}

void Monkey::note(const QString& what, const QWidget& where) {
    const QWidget* place = where.window();
    place = place == window_ ? window_->centralWidget()->findChild<QStackedWidget*>()->currentWidget() : place;
    const QString name = nameOf(*place).section(' ', 0, 0);
    ++visits_[name];
    --left_;
    journal_.write((name + ": " + what + " on " + nameOf(where) + '\n').toUtf8());
}

void Monkey::act(QWidget& top) {
    if (QApplication::activePopupWidget() == nullptr && QApplication::activeWindow() != &top) {
        top.activateWindow();
    }
    if (dice_.oneIn(eventsPerPainting)) {
        paint(top);
    }
    if (dice_.oneIn(eventsPerJob)) {
        cancelLongJobs();
    }
    if (dice_.oneIn(400)) {
        journal_.write(("(" + props_.meddle() + ")\n").toUtf8());
    }
    // The system's dialogs get no random input, which could lead out of the monkey's folder or to a printer.
    // Nor does the one that would listen, or call a broker.
    if (auto* files = qobject_cast<QFileDialog*>(&top)) {
        answer(*files);
    } else if (top.inherits("QPrintDialog") || top.inherits("hexwright::InviteDialog")) {
        note("cancel", top);
        top.close();
    } else if (&top == window_ && ++eventsInWindow_ % eventsOnPage == 0) {
        turnPage();
    } else if (!typing_.isEmpty()) {
        const QChar letter = typing_.front();
        typing_.remove(0, 1);
        press(top, static_cast<Qt::Key>(letter.toUpper().unicode()), letter);
    } else if (const int roll = dice_.below(100); roll < 62) {
        useMouse(top);
    } else if (roll < 80) {
        const Qt::Key key = dice_.among(plainKeys);
        press(top, (dice_.oneIn(8) ? dice_.among(std::array{Qt::SHIFT, Qt::CTRL}) : Qt::Modifier()) | key,
              key < Qt::Key_Escape ? QString(QChar(key)) : QString());
    } else if (roll < 84) {
        const char letter = dice_.among(std::string_view("abcdefghijklmnopqrstuvwxyz0123456789"));
        typing_ = dice_.oneIn(2) ? props_.words() : QString(letter);
    } else if (roll < 88) {
        pressShortcut(top);
    } else if (roll < 93) {
        press(top, Qt::CTRL | dice_.among(std::array{Qt::Key_A, Qt::Key_C, Qt::Key_X, Qt::Key_V, Qt::Key_Z}));
    } else if (roll < 99) {
        QGuiApplication::clipboard()->setMimeData(props_.clipping().release());
        press(top, Qt::CTRL | Qt::Key_V);
    } else if (dice_.oneIn(4)) {
        top.resize(600 + dice_.below(900), 400 + dice_.below(500));
    } else {
        drop(top);
    }
}

void Monkey::paint(QWidget& top) {
    painting_ = true;
    top.repaint();
    painting_ = false;
}

void Monkey::cancelLongJobs() {
    if (window_->findChild<LabView*>()->running()) {
        window_->findChild<QAbstractButton*>("labStart")->click();
    }
    window_->findChild<QAbstractButton*>("printCancel")->click();
}

// In turn, so that even a short run sees them all.
void Monkey::turnPage() {
    constexpr std::array order{Qt::Key_4, Qt::Key_2, Qt::Key_3, Qt::Key_5, Qt::Key_6, Qt::Key_7, Qt::Key_1};
    press(*window_, Qt::ALT | order.at(pagesTurned_++ % order.size()));
}

void Monkey::answer(QFileDialog& dialog) {
    if (dice_.oneIn(5)) {
        note("cancel", dialog);
        dialog.reject();
        return;
    }
    const QStringList patterns = dialog.selectedNameFilter().section('(', -1).remove(')').split(' ');
    const bool saving = dialog.acceptMode() == QFileDialog::AcceptSave;
    const QString path = dialog.fileMode() == QFileDialog::Directory ? props_.folder()
                         : saving && !dice_.oneIn(4)                 ? props_.newFile()
                         : dice_.oneIn(6)                            ? props_.file()
                                                                     : props_.file(patterns);
    note("choose " + path, dialog);
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
}

QWidget* Monkey::target(QWidget& top) {
    std::vector<QWidget*> widgets;
    gather(top, widgets);
    QWidget* chosen = &top;
    int total = 0;
    for (QWidget* widget : widgets) {
        const int appeal = appealOf(*widget);
        chosen = dice_.below(total += appeal) < appeal ? widget : chosen;
    }
    scrollTo(*chosen);
    return chosen;
}

void Monkey::useMouse(QWidget& top) {
    const QWidget& widget = *target(top);
    const auto spot = [&] {
        return widget.mapTo(&top, QPoint(dice_.below(widget.width()), dice_.below(widget.height())));
    };
    const QPoint from = spot();
    const QPoint to = spot();
    const QPointer<QWindow> window = top.windowHandle();
    const int roll = dice_.below(20);
    const Qt::MouseButton button = roll == 0 ? Qt::RightButton : roll == 1 ? Qt::MiddleButton : Qt::LeftButton;
    const Qt::KeyboardModifiers keys =
        dice_.oneIn(12) ? dice_.among(std::array{Qt::ShiftModifier, Qt::ControlModifier}) : Qt::NoModifier;
    const std::array kinds{"right click", "middle click", "wheel", "drag", "double click", "click"};
    const std::string_view kind = kinds.at(std::min(roll, 5));
    note(QString("%1 at %2, %3").arg(kind.data()).arg(from.x()).arg(from.y()), widget);
    // Any part of a gesture may close the window.
    const auto send = [&](QTest::MouseAction action, QPoint at) {
        if (window && window->isVisible() && QRect({}, window->size()).contains(at)) {
            QTest::mouseEvent(action, window, action == QTest::MouseMove ? Qt::NoButton : button, keys, at);
        }
    };
    send(QTest::MouseMove, from);
    if (kind == "wheel") {
        QWheelEvent wheel(from, window ? window->mapToGlobal(from) : from, {}, {0, dice_.oneIn(2) ? 120 : -120}, {},
                          keys, Qt::NoScrollPhase, false);
        if (window) {
            QCoreApplication::sendEvent(window, &wheel);
        }
    } else if (kind == "drag") {
        send(QTest::MousePress, from);
        send(QTest::MouseMove, (from + to) / 2);
        send(QTest::MouseMove, to);
        send(QTest::MouseRelease, to);
    } else {
        for (int click = kind == "double click" ? 2 : 1; click > 0; --click) {
            send(QTest::MousePress, from);
            send(QTest::MouseRelease, from);
            // Qt Test lets time pass after a release, so that two clicks stay two.
            QTest::lastMouseTimestamp -= click > 1 ? QTest::mouseDoubleClickInterval : 0;
        }
    }
}

void Monkey::press(QWidget& top, QKeyCombination key, const QString& text) {
    note("key " + QKeySequence(key).toString(), top.focusWidget() != nullptr ? *top.focusWidget() : top);
    const QPointer<QWindow> window = top.windowHandle();
    for (const bool down : {true, false}) {
        if (window) {
            QTest::simulateEvent(window, down, key.key(), key.keyboardModifiers(), text, false);
        }
    }
}

void Monkey::pressShortcut(QWidget& top) {
    QList<QKeySequence> keys{Qt::Key_Return};
    std::vector<QWidget*> widgets;
    gather(top, widgets);
    for (const QWidget* widget : widgets) {
        for (const QAction* action : widget->actions()) {
            for (const QAction* one : action->menu() != nullptr ? action->menu()->actions() : QList<QAction*>()) {
                keys << one->shortcuts();
            }
            keys << action->shortcuts();
        }
        // The window's own turn the page or quit, which would cut every visit short.
        if (widget != window_ || dice_.oneIn(20)) {
            for (const auto* shortcut : widget->findChildren<QShortcut*>(Qt::FindDirectChildrenOnly)) {
                keys << shortcut->keys();
            }
        }
    }
    press(top, dice_.among(keys)[0]);
}

void Monkey::drop(QWidget& top) {
    QWidget* widget = target(top);
    while (widget != &top && !widget->acceptDrops()) {
        widget = widget->parentWidget();
    }
    auto data = props_.clipping();
    if (widget == window_) {
        data->setUrls({QUrl::fromLocalFile(props_.file())});
    }
    note("drop " + data->formats().join(' ') + ' ' + data->urls().value(0).path(), *widget);
    const QPoint at(dice_.below(widget->width()), dice_.below(widget->height()));
    QDragEnterEvent enter(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QDropEvent release(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QCoreApplication::sendEvent(widget, &enter);
    if (enter.isAccepted()) {
        QCoreApplication::sendEvent(widget, &release);
    }
}

} // namespace hexwright::test
