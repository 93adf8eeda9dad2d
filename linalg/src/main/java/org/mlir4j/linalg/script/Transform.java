package org.mlir4j.linalg.script;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.schema.DialectDef;

/** Scripts that find ops in other IR and rewrite them. The {@link Interpreter} runs them. */
@DialectDef("transform")
public final class Transform extends TransformOps implements Dialect {
  /** Marks a module that may hold named sequences. */
  public static final String WITH_NAMED_SEQUENCE = "transform.with_named_sequence";

  /** Names the op that a script starts from. */
  public static final String TARGET_TAG = "transform.target_tag";

  static final String CONSUMED = "transform.consumed";
  static final String READONLY = "transform.readonly";

  /** For each file, its sequences that have a body, by name. */
  private final Map<Path, Map<String, NamedSequenceOp>> libraries = new LinkedHashMap<>();

  Transform() {}

  /** The dialect of a context. */
  public static Transform of(Context context) {
    return (Transform) requireNonNull(context.catalog().dialect("transform"));
  }

  /**
   * Makes the named sequences of a file available to scripts, in place of what that file gave
   * before.
   */
  public synchronized void preload(Path file, ModuleOp library) {
    Map<String, NamedSequenceOp> sequences = new HashMap<>();
    for (NamedSequenceOp sequence : library.findAll(NamedSequenceOp.class)) {
      if (!sequence.isDeclaration()) {
        sequences.putIfAbsent(sequence.name(), sequence);
      }
    }
    libraries.put(file.toAbsolutePath().normalize(), sequences);
  }

  /**
   * The preloaded sequence of this name that has a body, if there is one. It is an error if there
   * are several.
   */
  public synchronized @Nullable NamedSequenceOp preloaded(String name) {
    NamedSequenceOp found = null;
    for (Map<String, NamedSequenceOp> library : libraries.values()) {
      NamedSequenceOp sequence = library.get(name);
      if (found != null && sequence != null) {
        throw sequence
            .error("two libraries define @%s", name)
            .note(found.location(), "this is the other");
      }
      found = sequence == null ? found : sequence;
    }
    return found;
  }

  @Override
  public void verifyAttribute(Operation op, String name, Attribute value) {
    switch (name) {
      case WITH_NAMED_SEQUENCE -> {
        if (!op.has(SymbolScope.class)) {
          throw op.error("'%s' belongs on an op with a symbol table", name);
        }
        Recursion.refuse(op);
      }
      case TARGET_TAG -> {
        if (!(value instanceof StringAttr)) {
          throw op.error("'%s' must be a string", name);
        }
      }
      case CONSUMED, READONLY, "transform.silence_tracking_failures" -> {
        if (!(value instanceof UnitAttr)) {
          throw op.error("'%s' takes no value", name);
        }
      }
      default -> throw op.error("the transform dialect has no attribute '%s'", name);
    }
  }
}
