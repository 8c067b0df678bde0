#include "app/lab/report_card.h"

#include "app/table/exports.h"
#include "editor/widgets/basics.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace hexwright {
namespace {

constexpr int cardMargin = 12;

} // namespace

ReportCard::ReportCard(const TilePainter& painter)
    : column_(new QVBoxLayout(this)), title_(makeLabel(Tone::Heading)), help_(makeLabel(Tone::Quiet)),
      controls_(new QWidget), view_(new FigureView(painter)) {
    QToolButton* save = makeToolButton("labSavePicture", Icon::Save, [] { return tr("Save as a picture…"); });
    connect(save, &QToolButton::clicked, this, [this] { Exports::savePicture(this, picture()); });
    auto* controls = new QHBoxLayout(controls_);
    controls->setContentsMargins({});
    controls->addWidget(save);
    QSizePolicy policy = controls_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    controls_->setSizePolicy(policy);

    title_->setWordWrap(false);
    auto* head = new QHBoxLayout;
    head->setContentsMargins(8, 0, 0, 0);
    head->setSpacing(cardMargin);
    head->addWidget(title_);
    head->addWidget(help_, 1);
    head->addWidget(controls_);
    column_->setContentsMargins(cardMargin / 2, cardMargin * 2 / 3, cardMargin, cardMargin / 2);
    column_->setSpacing(2);
    column_->addLayout(head);
    column_->addWidget(view_);
}

void ReportCard::present(FigureTable table, std::shared_ptr<const void> source, const QString& caption,
                         const PictureFolders& folders) {
    title_->setText(table.title);
    help_->setText(table.help);
    caption_ = caption;
    view_->present(std::move(table), std::move(source), folders);
}

void ReportCard::addChart(QWidget* chart) {
    column_->insertWidget(column_->indexOf(view_), chart);
}

void ReportCard::addControl(QWidget* control) {
    auto* row = qobject_cast<QBoxLayout*>(controls_->layout());
    row->insertWidget(row->count() - 1, control);
}

QImage ReportCard::picture() {
    constexpr int scale = 2;
    const QRect caption = fontMetrics().boundingRect(QRect(cardMargin + 2, height(), width() - 2 * cardMargin, 1),
                                                     Qt::TextWordWrap, caption_);
    QImage image(QSize(width(), caption.bottom() + cardMargin) * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(palette().base().color());
    QPainter painter(&image);
    controls_->hide();
    render(&painter, {}, {}, DrawChildren);
    controls_->show();
    painter.setFont(font());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(caption.adjusted(0, 0, 4, cardMargin), Qt::TextWordWrap, caption_);
    painter.end();
    return image;
}

void ReportCard::paintEvent(QPaintEvent* /*event*/) {
    paintCardGround(*this);
}

void paintCardGround(QWidget& card) {
    QPainter painter(&card);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(card.palette().base());
    painter.drawRoundedRect(card.rect(), 8, 8);
}

} // namespace hexwright
