#pragma once

#include "model/review/contract_review.h"

#include <span>

namespace mw::review {

struct ReviewFinding {
    Finding finding;
    /// False for a problem that the base has too.
    bool introduced = true;
    bool blocks = false;
};

/// One verdict on a change. The window and the command line both show this.
struct Review {
    Baseline baseline;
    MeshPtr head;
    Records records;
    std::vector<ContractReview> contracts;
    /// Those that block first, then the other new ones, then the old.
    std::vector<ReviewFinding> findings;
    /// Every contract, product or settings file that differs.
    QStringList files;

    bool blocked() const;
    /// Whether only version numbers stand in the way, which Publish raises.
    bool onlyNeedsVersions() const;
    /// Those of `files` that block by more than their version. An empty name stands for all other files.
    QSet<QString> blockingFiles() const;
    /// One or two sentences on what to do.
    QString nextStep() const;
};

/// Throws when there can be no verdict, since history or files that it needs cannot be read.
Review reviewChange(const Baseline& baseline, const MeshPtr& head, const Options& options = {});

/// The working tree, as `working` has it, or a revision that is not checked out, against `base`.
Review reviewRepository(const MeshPtr& working, const QString& base = {}, const QString& revision = {},
                        const Options& options = {});

/// Such as "24 passed." or "not run, as there is no local data."
QString qualityText(const ContractReview& contract);

std::span<const Rule> rules();

} // namespace mw::review
