package org.mlir4j.cli;

import java.nio.file.Path;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.pdl.engine.Natives;
import org.mlir4j.pdl.engine.PdlPatterns;
import org.mlir4j.pdl.pdll.Pdll;
import org.mlir4j.rewrite.GreedyDriver;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.rewrite.pass.Pipeline;

/** What {@code --apply-patterns} runs before the other passes. */
record ApplyPatterns(PatternSet patterns) implements Pass {
  private static final int ROUNDS = 100;

  static Pipeline before(Pipeline passes, CommandLine line, Context context) {
    if (!line.has(OptFlags.PATTERNS)) {
      return passes;
    }
    PatternSet all = new PatternSet();
    for (String name : line.all(OptFlags.PATTERNS)) {
      SourceFile source = SourceFile.read(Path.of(name));
      all.addAll(
          name.endsWith(".pdll")
              ? Pdll.read(context, source, Includes.of(line).folders()).patterns(new Natives())
              : PdlPatterns.compile(context.parse(source), new Natives()));
    }
    return Pipeline.empty().add(OptFlags.PATTERNS.name(), new ApplyPatterns(all)).then(passes);
  }

  @Override
  public void run(Operation root, PassContext context) {
    if (!new GreedyDriver(patterns).topDown(true).maxIterations(ROUNDS).run(root).converged()) {
      throw root.error(
          "the patterns still apply after %s rounds; does one leave what it matches in place?",
          ROUNDS);
    }
  }
}
