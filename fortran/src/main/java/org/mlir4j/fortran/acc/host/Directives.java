package org.mlir4j.fortran.acc.host;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.fortran.acc.AccOp;
import org.mlir4j.fortran.acc.BoundsPartOp;
import org.mlir4j.fortran.acc.DataBoundsOp;
import org.mlir4j.fortran.acc.DataClauseOp;
import org.mlir4j.fortran.acc.DataEntryOp;
import org.mlir4j.fortran.acc.DeclarationOp;
import org.mlir4j.fortran.acc.DeviceStateOp;
import org.mlir4j.fortran.acc.GlobalActionOp;
import org.mlir4j.fortran.acc.Guarded;
import org.mlir4j.fortran.acc.PrivateCopyOp;
import org.mlir4j.fortran.acc.RecipeOp;
import org.mlir4j.fortran.acc.RoutineOp;
import org.mlir4j.fortran.acc.SetOp;
import org.mlir4j.fortran.acc.WaitOp;
import org.mlir4j.fortran.transform.Edits;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.rewrite.Rewriter;

/**
 * Removes what has no effect where the device shares the host's memory and every queue is always
 * empty.
 */
final class Directives {
  private Directives() {}

  /**
   * Removes data clauses, declarations, queues and attributes. Returns whether there was any acc
   * op.
   */
  static boolean strip(Operation module) {
    List<AccOp> ops = new ArrayList<>();
    module.walk(op -> {
      forget(op);
      if (op instanceof AccOp acc) {
        ops.add(acc);
      }
    });
    for (AccOp op : ops) {
      if (op instanceof DataEntryOp entry && !(op instanceof PrivateCopyOp)) {
        if (entry.var().type() != entry.accVar().type()) {
          throw op.error("the variable must have one type on the host and on the device");
        }
        entry.accVar().replaceUsesWith(entry.var());
      }
    }
    for (AccOp op : ops.reversed()) {
      if (isIdle(op)) {
        op.erase();
      }
    }
    return !ops.isEmpty();
  }

  private static boolean isIdle(AccOp op) {
    return (op instanceof DataClauseOp && !(op instanceof PrivateCopyOp))
        || op instanceof Guarded
        || (op instanceof DeclarationOp && op.regionCount() == 0)
        || op instanceof WaitOp
        || op instanceof DeviceStateOp
        || op instanceof SetOp
        || op instanceof RoutineOp
        || op instanceof GlobalActionOp;
  }

  private static void forget(Operation op) {
    if (op.hasDiscardableAttributes()) {
      for (NamedAttribute entry : op.discardableAttributes().entries()) {
        if (entry.name().value().startsWith("acc.")) {
          op.setAttribute(entry.name().value(), null);
        }
      }
    }
  }

  /** Removes the recipes, and the clauses and bounds of the constructs that are gone. */
  static void eraseLeftovers(Operation module) {
    module.findAll(RecipeOp.class).forEach(Operation::erase);
    Rewriter rewriter = new Rewriter(module.context());
    for (AccOp op : module.findAll(AccOp.class)) {
      if (op instanceof PrivateCopyOp clause) {
        rewriter.replace(op, clause.var());
      } else if (op instanceof BoundsPartOp part) {
        rewriter.replace(op, partOf(part, Edits.at(op, rewriter)));
      }
    }
    for (DataBoundsOp bounds : module.findAll(DataBoundsOp.class)) {
      if (bounds.isUsed()) {
        throw bounds.error("only acc ops can use bounds on the host");
      }
      bounds.erase();
    }
  }

  private static Value partOf(BoundsPartOp op, Builder builder) {
    if (!(op.bounds().definingOp() instanceof DataBoundsOp bounds)) {
      throw op.error("its bounds must come from acc.bounds");
    }
    Section section = Section.of(bounds, builder);
    return switch (op) {
      case BoundsPartOp.GetLowerboundOp _ -> section.lower();
      case BoundsPartOp.GetUpperboundOp _ -> section.upper();
      case BoundsPartOp.GetStrideOp _ -> section.stride();
      default -> section.extent();
    };
  }
}
