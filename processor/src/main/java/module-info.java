/** The annotation processor, needed only to compile a dialect. */
@SuppressWarnings("requires-automatic")
module org.mlir4j.processor {
  requires com.palantir.javapoet;
  requires java.compiler;
  requires org.mlir4j.schema;

  provides javax.annotation.processing.Processor with
      org.mlir4j.processor.DialectProcessor;
}
