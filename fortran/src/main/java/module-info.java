/** The fir, fircg and acc dialects, and their lowering. */
module org.mlir4j.fortran {
  requires transitive org.mlir4j.llvm;

  exports org.mlir4j.fortran;
  exports org.mlir4j.fortran.acc;
  exports org.mlir4j.fortran.acc.attribute;
  exports org.mlir4j.fortran.acc.host;
  exports org.mlir4j.fortran.acc.transform;
  exports org.mlir4j.fortran.attribute;
  exports org.mlir4j.fortran.build;
  exports org.mlir4j.fortran.cg;
  exports org.mlir4j.fortran.type;

  provides org.mlir4j.ir.definition.Index with
      org.mlir4j.fortran.FortranIndex;
}
