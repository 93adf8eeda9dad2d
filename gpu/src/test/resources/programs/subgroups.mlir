// Shuffles, rotations and reductions within subgroups of 32, also where only some lanes take part.
// DEVICES: cpu cuda
// PRINTS: ( 1, 0, 63, 62 )
// PRINTS: ( 2, 31, 34, 63 )
// PRINTS: ( 496, 496, 1520, 1520 )
// PRINTS: ( 6, 118, 134, 246 )
// PRINTS: ( 2016, 2016, 2016, 2016 )
// PRINTS: ( 496, -1, -1, -1 )
func.func @main() {
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  %out = memref.alloc() : memref<6x64xi32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c64, %sy = %c1, %sz = %c1) {
    %t = arith.index_cast %tx : index to i32
    %one = arith.constant 1 : i32
    %two = arith.constant 2 : i32
    %width = arith.constant 32 : i32
    %none = arith.constant -1 : i32
    %swapped, %p = gpu.shuffle xor %t, %one, %width : i32
    %down, %q = gpu.shuffle down %t, %two, %width : i32
    %shifted = arith.select %q, %down, %t : i32
    %sum = gpu.subgroup_reduce add %t : (i32) -> i32
    %few = gpu.subgroup_reduce add %t cluster(size = 4) : (i32) -> i32
    %all = gpu.all_reduce %t uniform {
    ^bb0(%a: i32, %b: i32):
      %s = arith.addi %a, %b : i32
      gpu.yield %s : i32
    } : (i32) -> i32
    %early = arith.cmpi slt, %t, %width : i32
    %some = scf.if %early -> i32 {
      %s = gpu.subgroup_reduce add %t : (i32) -> i32
      scf.yield %s : i32
    } else {
      scf.yield %none : i32
    }
    affine.store %swapped, %out[0, symbol(%tx)] : memref<6x64xi32>
    affine.store %shifted, %out[1, symbol(%tx)] : memref<6x64xi32>
    affine.store %sum, %out[2, symbol(%tx)] : memref<6x64xi32>
    affine.store %few, %out[3, symbol(%tx)] : memref<6x64xi32>
    affine.store %all, %out[4, symbol(%tx)] : memref<6x64xi32>
    affine.store %some, %out[5, symbol(%tx)] : memref<6x64xi32>
    gpu.terminator
  }
  affine.for %row = 0 to 6 {
    %v = affine.vector_load %out[%row, 0] : memref<6x64xi32>, vector<64xi32>
    %ends = vector.shuffle %v, %v [0, 31, 32, 63] : vector<64xi32>, vector<64xi32>
    %pairs = vector.shuffle %v, %v [0, 1, 62, 63] : vector<64xi32>, vector<64xi32>
    %late = vector.shuffle %v, %v [0, 32, 33, 63] : vector<64xi32>, vector<64xi32>
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %first = arith.cmpi eq, %row, %c0 : index
    %last = arith.cmpi eq, %row, %c5 : index
    %a = arith.select %first, %pairs, %ends : vector<4xi32>
    %b = arith.select %last, %late, %a : vector<4xi32>
    vector.print %b : vector<4xi32>
  }
  return
}
