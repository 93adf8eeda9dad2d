package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.location.Location;
import org.mlir4j.llvm.attribute.TbaaTagAttr;
import org.mlir4j.llvm.debug.DIGlobalVariableExpressionAttr;
import org.mlir4j.llvm.debug.DISubprogramAttr;

/**
 * Puts metadata on ops. It runs on one thread, since the attribute for a cycle of nodes depends on
 * where the cycle is entered.
 */
final class Annotations {
  /**
   * The kind of attachment that stands for the argument of a scope's declaration. No file can spell
   * it.
   */
  static final String DECLARED_SCOPE = "\u0100scope";

  private final Unit unit;
  private final Context context;
  private final @Nullable DebugInfo debug;
  private final AliasMetadata aliases;
  private final LoopMetadata loops;

  Annotations(Unit unit, boolean keepsDebugInfo) {
    this.unit = unit;
    context = unit.context;
    debug = keepsDebugInfo ? new DebugInfo(unit) : null;
    aliases = new AliasMetadata(unit);
    loops = new LoopMetadata(unit, aliases, debug);
  }

  /** Learns the access groups and alias scopes of a body, which any other may name. */
  void survey(Body body) {
    for (BasicBlock block : body.annotated) {
      for (BasicBlock.Note note : block.notes) {
        if (note instanceof BasicBlock.Attached attached) {
          survey(attached.metadata());
        }
      }
    }
  }

  private void survey(MetadataNode.Attachment metadata) {
    switch (metadata.kind()) {
      case "llvm.access.group" -> aliases.declareGroups(metadata.node());
      case "alias.scope", "noalias" -> aliases.scopes(metadata.node());
      default -> {}
    }
  }

  void onGlobal(Global global, Operation op) {
    List<Attribute> expressions = new ArrayList<>();
    for (MetadataNode.Attachment attachment : global.attachments) {
      MetadataNode node = attachment.node();
      if (!attachment.kind().equals("dbg")) {
        if (!onFunction(op, attachment.kind(), node)) {
          lose(attachment.kind());
        }
      } else if (debug == null) {
        loseDebugInfo();
      } else if (global.kind == Global.Kind.FUNCTION) {
        op.setLocation(debug.function(node));
      } else if (debug.attribute(node) instanceof DIGlobalVariableExpressionAttr expression) {
        expressions.add(expression);
      }
    }
    if (!expressions.isEmpty()) {
      op.setAttribute("dbg_exprs", ArrayAttr.get(context, expressions));
    }
  }

  private boolean onFunction(Operation op, String kind, MetadataNode node) {
    int[] sizes = node.integers(0);
    return switch (kind) {
      case "prof" ->
          node.title().equals("function_entry_count")
              && node.size() == 2
              && set(op, "function_entry_count", node.count(1));
      case "work_group_size_hint", "reqd_work_group_size" -> set(op, kind, sizes);
      case "intel_reqd_sub_group_size" ->
          sizes != null && sizes.length == 1 && set(op, kind, sizes[0]);
      case "vec_type_hint" ->
          node.at(0) instanceof Constant hint
              && set(
                  op,
                  kind,
                  unit.attribute(kind)
                      .set("hint", hint.type)
                      .set("is_signed", Objects.equals(node.count(1), 1L))
                      .build());
      default -> false;
    };
  }

  void onBody(Body body, Location function) {
    if (DISubprogramAttr.of(function) != null) {
      // A place in the file of LLVM IR would pass for one in the program's source.
      body.region.walk(op -> op.setLocation(context.unknownLocation()));
    }
    for (BasicBlock block : body.annotated) {
      for (BasicBlock.Note note : block.notes) {
        if (note instanceof BasicBlock.Attached attached) {
          attach(attached.subject(), attached.metadata().kind(), attached.metadata().node());
        }
      }
    }
    if (debug != null) {
      DebugRecords.insertAll(body, debug);
    }
    for (BasicBlock block : body.annotated) {
      for (BasicBlock.Note note : block.notes) {
        if (note instanceof BasicBlock.DebugRecord && debug == null) {
          loseDebugInfo();
        } else if (note
                instanceof BasicBlock.Attached(Operation op, MetadataNode.Attachment metadata)
            && metadata.kind().equals(DECLARED_SCOPE)
            && op.attribute("scope") == null) {
          op.erase();
        }
      }
    }
  }

  private void attach(Object subject, String kind, MetadataNode node) {
    if (kind.equals("dbg")) {
      if (debug == null) {
        loseDebugInfo();
      } else if (subject instanceof Operation op) {
        op.setLocation(debug.location(node));
      } else {
        ((BlockArgument) subject).setLocation(debug.location(node));
      }
    } else if (!(subject instanceof Operation op && onOp(op, kind, node))) {
      lose(kind);
    }
  }

  private boolean onOp(Operation op, String kind, MetadataNode node) {
    return switch (kind) {
      case "tbaa" -> aliases.tag(node) instanceof TbaaTagAttr tag && set(op, "tbaa", List.of(tag));
      case "alias.scope" -> set(op, "alias_scopes", aliases.scopes(node));
      case "noalias" -> set(op, "noalias_scopes", aliases.scopes(node));
      case "llvm.access.group" -> set(op, "access_groups", aliases.declareGroups(node));
      case "llvm.loop" -> set(op, "loop_annotation", loops.annotation(node));
      case "prof" -> weights(op, node);
      case "nontemporal" -> set(op, "nontemporal", true);
      case "invariant.load" -> set(op, "invariant", true);
      case "invariant.group" -> set(op, "invariantGroup", true);
      case "dereferenceable", "dereferenceable_or_null" ->
          set(
              op,
              "dereferenceable",
              unit.attribute("dereferenceable")
                  .set("bytes", node.count(0))
                  .set("mayBeNull", kind.endsWith("null"))
                  .tryBuild());
      case "mmra" -> relaxations(op, node);
      case DECLARED_SCOPE -> {
        // The declaration of a scope that no access is in says nothing, and is erased.
        List<Attribute> scopes = aliases.knowsScopes(node) ? aliases.scopes(node) : null;
        yield scopes == null || (scopes.size() == 1 && set(op, "scope", scopes.getFirst()));
      }
      default -> false;
    };
  }

  private boolean weights(Operation op, MetadataNode node) {
    int[] weights =
        node.title().equals("branch_weights")
            ? node.integers(node.string(1) != null ? 2 : 1)
            : null;
    return weights != null
        && weights.length == op.successorCount()
        && set(op, "branch_weights", weights);
  }

  private boolean relaxations(Operation op, MetadataNode node) {
    List<Attribute> tags = new ArrayList<>();
    for (MetadataNode tag : node.string(0) != null ? List.of(node) : node.nodes()) {
      Attribute made =
          unit.attribute("mmra_tag")
              .set("prefix", tag.string(0))
              .set("suffix", tag.string(1))
              .tryBuild();
      if (made == null) {
        return false;
      }
      tags.add(made);
    }
    op.setAttribute(
        "llvm.mmra", node.string(0) != null ? tags.getFirst() : ArrayAttr.get(context, tags));
    return true;
  }

  /** Sets a property, if there is a value and the op has the property. */
  private static boolean set(Operation op, String property, @Nullable Object value) {
    int index = op.definition().propertyIndex(property);
    if (index < 0 || value == null) {
      return false;
    }
    op.setPropertyAt(
        index,
        value instanceof Attribute attribute
            ? attribute
            : op.definition().propertyAt(index).encode(value));
    return true;
  }

  private void lose(String kind) {
    unit.losses.add("'!" + kind + "'");
  }

  private void loseDebugInfo() {
    unit.losses.add("debug information without a \"Debug Info Version\" of 3");
  }
}
