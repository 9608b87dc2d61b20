#pragma once
#include "core/matrix.h"

#include <QWidget>

namespace seqtrawl::ui {

/// Shows the matrix in a dialog, until that is closed.
void showScores(const Matrix &matrix, QWidget *parent);

} // namespace seqtrawl::ui
