#include "app/panels/side_tabs.h"

#include <QStyleOptionTab>
#include <QStylePainter>
#include <QTabBar>

namespace hexwright {
namespace {

// Its tabs have room for two lines, and share the width however many there are.
class SharingTabBar final : public QTabBar {
protected:
    [[nodiscard]] QSize tabSizeHint(int index) const override {
        const QSize words = fontMetrics().size(0, tabText(index));
        return {words.width() + 20, std::max(28, words.height() + 6)};
    }
    [[nodiscard]] QSize minimumTabSizeHint(int index) const override { return {20, tabSizeHint(index).height()}; }

    // The style would keep a wide margin clear, and cut the words off.
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        for (int index = 0; index < count(); ++index) {
            if (isTabVisible(index)) {
                QStyleOptionTab tab;
                initStyleOption(&tab, index);
                tab.text.clear();
                painter.drawControl(QStyle::CE_TabBarTab, tab);
                painter.drawItemText(tab.rect.adjusted(0, index == currentIndex() ? 0 : 2, 0, 0), Qt::AlignCenter,
                                     palette(), isEnabled(), tabText(index), QPalette::WindowText);
            }
        }
    }
};

} // namespace

SideTabs::SideTabs() {
    setTabBar(new SharingTabBar);
    setDocumentMode(true);
    setUsesScrollButtons(false);
    setElideMode(Qt::ElideNone);
    tabBar()->setFocusPolicy(Qt::TabFocus);
    tabBar()->setDrawBase(false);
    tabBar()->setExpanding(true);
    onLanguage(this, [this] { retitle(); });
}

void SideTabs::addPane(QWidget* pane, const Wording& title, int index) {
    titles_[pane] = title;
    insertTab(index, pane, {});
    retitle();
}

void SideTabs::setAudience(const Audience& audience) {
    audience_ = audience;
    retitle();
}

void SideTabs::offer(QWidget* pane, bool offered) {
    if (const int index = indexOf(pane); isTabVisible(index) != offered) {
        const int front = offered ? index : currentIndex() == index ? 0 : currentIndex();
        setTabVisible(index, offered);
        setCurrentIndex(front);
        retitle();
    }
}

void SideTabs::retitle() {
    int shown = 0;
    for (int i = 0; i < count(); ++i) {
        setTabText(i, audience_.inLines(titles_.value(widget(i))));
        shown += isTabVisible(i) ? 1 : 0;
    }
    tabBar()->setFont(scaledFont(font(), audience_.second() || shown > 4 ? 0.85 : 1));
}

} // namespace hexwright
