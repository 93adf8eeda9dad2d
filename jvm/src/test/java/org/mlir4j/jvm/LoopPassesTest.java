import org.mlir4j.dialects.scf.ParallelOp;
import static org.assertj.core.api.Assertions.assertThat;
/** Each loop pass keeps every element that random nests compute, and changes a fair share of them. */
class LoopPassesTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 120);
  private static final String TEXT = RandomNests.HELPERS + IntStream.range(0, PROGRAMS).mapToObj(RandomNests::program).collect(Collectors.joining());
  private static final List<String> EXPECTED = outputs(Context.create().parse(TEXT));

  @ParameterizedTest(name = "{1}")
  @CsvSource(delimiter = '|', textBlock = """
      '' | affine-parallelize | 50
      '' | affine-parallelize{parallel-reductions max-nested=2} | 50
      '' | affine-loop-tile{tile-size=3} | 50
      '' | affine-loop-tile{tile-sizes=2,4 separate} | 50
      '' | affine-loop-tile{cache-size=1} | 50
      '' | affine-scalrep | 25
      '' | affine-loop-invariant-code-motion | 15
      '' | affine-loop-fusion | 30
      '' | affine-loop-fusion{maximal} | 30
      '' | affine-loop-fusion{mode=sibling} | 10
      affine-loop-fusion{maximal} | affine-scalrep | 25
      affine-loop-tile{tile-size=2} | affine-loop-fusion | 10
      affine-loop-tile{tile-size=2} | affine-parallelize | 50
      affine-parallelize | affine-scalrep | 25
      affine-parallelize{max-nested=1},lower-affine,canonicalize,cse | scf-parallel-loop-fusion | 3
      '' | affine-loop-unroll{unroll-factor=3} | 50
      '' | affine-loop-unroll{unroll-factor=-1} | 50
      '' | affine-loop-unroll-jam{unroll-jam-factor=2} | 25
      '' | affine-loop-normalize{promote-single-iter} | 50
      '' | affine-loop-coalescing | 25
      affine-loop-normalize | affine-simplify-structures | 0
      lower-affine | scf-for-to-while | 50
      lower-affine | scf-for-loop-peeling | 10
      lower-affine | scf-for-loop-peeling{peel-front} | 25
      affine-parallelize,lower-affine | scf-parallel-loop-tiling{parallel-loop-tile-sizes=3} | 50
      """)
  void keepsEveryElement(String preparation, String pass, int leastPercentChanged) {
    ModuleOp module = Context.create().parse(TEXT);
    Pipeline.parse(preparation).run(module);
    List<String> before = kernels(module);
    Pipeline.parse(pass).run(module);
    List<String> after = kernels(module);
    Pipeline.parse("lower-affine").run(module);
    module.findAll(ParallelOp.class).forEach(LoopPassesTest::reverse);
    List<String> actual = outputs(module);

    for (int i = 0; i < PROGRAMS; i++) {
      assertThat(actual.get(i).equals(EXPECTED.get(i))).as("the same elements from%n%s%nwhich became%n%s", RandomNests.program(i), after.get(i)).isTrue();
    }
    long changed = IntStream.range(0, PROGRAMS).filter(i -> !before.get(i).equals(after.get(i))).count();
    System.err.println("CHANGED " + pass + " " + 100 * changed / PROGRAMS);
    assertThat(100 * changed / PROGRAMS).as("percent changed").isGreaterThanOrEqualTo(leastPercentChanged);
  }

  /** Runs a parallel loop backwards, so that a wrong claim of independence shows on one thread. */
  private static void reverse(ParallelOp loop) {
    for (int i = 0; i < loop.step().size(); i++) {
      Value index = loop.inductionVars().get(i);
      List<Use> uses = index.uses();
      Builder builder = Builder.before(loop.body().ops().getFirst());
      Value start = loop.lowerBound().get(i);
      Value end = Arith.subi(builder, loop.upperBound().get(i), Arith.constantIndex(builder, 1));
      Value last = Arith.subi(builder, end, Arith.remsi(builder, Arith.subi(builder, end, start), loop.step().get(i)));
      Value mirrored = Arith.subi(builder, last, Arith.subi(builder, index, start));
      uses.forEach(use -> use.set(mirrored));
    }
  }

  private static List<String> kernels(ModuleOp module) {
    return module.findAll(FuncOp.class).stream().filter(function -> function.symbolName().value().startsWith("kernel")).map(function -> function.deepCopy().toString()).toList();
  }

  private static List<String> outputs(ModuleOp module) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Program program = Jit.compile(module, printed);
    List<String> outputs = new ArrayList<>();
    for (int i = 0; i < PROGRAMS; i++) {
      program.function("run" + i).call();
      outputs.add(printed.toString(UTF_8));
      assertThat(outputs.getLast()).hasLineCount(3 * 400);
      printed.reset();
    }
    return outputs;
  }
}
