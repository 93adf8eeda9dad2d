package org.mlir4j.pdl.engine;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.pdl.EntityKind;
import org.mlir4j.pdl.PatternOp;
import org.mlir4j.pdl.interp.Flow;
import org.mlir4j.pdl.interp.PdlInterp;
import org.mlir4j.pdl.transform.ConvertPdlToPdlInterp;
import org.mlir4j.rewrite.Pattern;
import org.mlir4j.rewrite.PatternSet;

/**
 * Makes ordinary patterns of a module of pdl patterns, or of pdl_interp functions. They work on IR
 * of the module's context, in any driver and on several threads.
 *
 * {@snippet :
 * Natives natives = new Natives().constraint("hasOneUse", given -> given.value(0).hasOneUse());
 * PdlPatterns.compile(context.parse(Path.of("patterns.mlir")), natives).applyGreedily(module);
 * }
 */
public final class PdlPatterns {
  private final Natives natives;
  private final SymbolTables tables = new SymbolTables();
  private final Map<Operation, Program> rewrites = new HashMap<>();

  /** The names of the ops at which a match can start. Null stands for all. */
  private final Set<@Nullable String> roots = new HashSet<>();

  private PdlPatterns(Natives natives) {
    this.natives = natives;
  }

  /**
   * Compiles the module, and leaves it as it is. Of the patterns that match an op, one of the
   * highest benefit applies.
   *
   * @throws MlirException if the module is not valid, or calls something that is not supplied
   */
  public static PatternSet compile(ModuleOp module, Natives natives) {
    module.verify();
    return Nesting.callOnLargeStack(() -> new PdlPatterns(natives).compile(matcherOf(module)));
  }

  private static Flow.FuncOp matcherOf(ModuleOp module) {
    if (new SymbolTable(module).lookUp(PdlInterp.MATCHER) instanceof Flow.FuncOp matcher
        && module.findAll(PatternOp.class).isEmpty()) {
      return matcher;
    }
    for (Operation op : module.body()) {
      if (!(op instanceof PatternOp)) {
        throw op.error(
            "a module of patterns holds only 'pdl.pattern' ops, or else a 'pdl_interp.func' named @%s",
            PdlInterp.MATCHER);
      }
    }
    ModuleOp lowered = (ModuleOp) module.deepCopy();
    ConvertPdlToPdlInterp.lower(lowered, PdlPatterns::nameOf);
    return (Flow.FuncOp) requireNonNull(lowered.body().firstOp());
  }

  private static String nameOf(PatternOp pattern) {
    String name = pattern.name();
    FileLocation file = pattern.location().file();
    return name != null ? name : file != null ? file.position() : "unnamed";
  }

  private PatternSet compile(Flow.FuncOp function) {
    if (!function.type().inputs().equals(List.of(EntityKind.OPERATION.type(function.context())))) {
      throw function.error("the matcher must take one !pdl.operation");
    }
    Program matcher = new Program(function, this::step);
    Pattern all =
        Pattern.of(
            "pdl patterns",
            Operation.class,
            (op, rewriter) -> {
              Frame frame = new Frame(matcher);
              frame.slots[0] = op;
              Step.runFrom(matcher.entry, frame);
              return frame.match != null && rewriter.apply(frame.match, op);
            });
    Set<@Nullable String> names = roots;
    return new PatternSet()
        .addIf(
            definition -> {
              if (definition.context() != function.context()) {
                throw new IllegalArgumentException(
                    "the patterns belong to another context than the IR");
              }
              return names.contains(null) || names.contains(definition.name());
            },
            all);
  }

  private Step step(Program matcher, Operation op, @Nullable Step next) {
    if (next != null) {
      Step probe = AttributeProbe.of(matcher, op);
      return probe != null ? probe : Lookups.compile(matcher, op, next);
    }
    if (!(op instanceof Flow.RecordMatchOp match)) {
      return Branches.compile(matcher, op, natives);
    }
    if (!(tables.resolve(match, match.rewriter()) instanceof Flow.FuncOp rewrite)
        || !rewrite.type().inputs().equals(match.inputs().types())) {
      throw match.error(
          "there is no 'pdl_interp.func' %s that takes %s",
          match.rewriter(), match.inputs().types());
    }
    roots.add(match.rootKind());
    return Match.recorder(
        matcher, match, rewrites.computeIfAbsent(rewrite, _ -> Rewrites.compile(rewrite, natives)));
  }
}
