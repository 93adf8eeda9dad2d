// Float arithmetic in each type gives the same bits on the device as on the host.
// DEVICES: cpu cuda
// PRINTS: ( 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 )
!out = memref<12x256xi64>

func.func @column(%i: index, %out: !out) {
  %salt = arith.constant 1000 : i64
  %x = call @scramble(%i, %salt) : (index, i64) -> i64
  %y = call @scramble(%i, %x) : (index, i64) -> i64
  %v1 = arith.sitofp %x : i64 to f64
  %v2 = arith.uitofp %y : i64 to f64
  %v3 = arith.constant 1.0e-18 : f64
  %v4 = arith.mulf %v1, %v3 : f64
  %v5 = arith.mulf %v2, %v3 : f64
  // f16
  %v6 = arith.truncf %v4 : f64 to f16
  %v7 = arith.truncf %v5 : f64 to f16
  %v8 = arith.mulf %v6, %v7 : f16
  %v9 = arith.subf %v8, %v6 : f16
  %v10 = math.sqrt %v7 : f16
  %v11 = math.absf %v6 : f16
  %v12 = arith.addf %v10, %v11 : f16
  %v13 = arith.divf %v9, %v12 : f16
  %v14 = arith.bitcast %v13 : f16 to i16
  %v15 = arith.extui %v14 : i16 to i64
  affine.store %v15, %out[0, symbol(%i)] : !out // 0: f16 arithmetic
  %v16 = math.floor %v6 : f16
  %v17 = math.round %v13 : f16
  %v18 = arith.maximumf %v16, %v17 : f16
  %v19 = math.roundeven %v7 : f16
  %v20 = math.ceil %v7 : f16
  %v21 = arith.negf %v6 : f16
  %v22 = math.copysign %v20, %v21 : f16
  %v23 = arith.minnumf %v19, %v22 : f16
  %v24 = arith.addf %v18, %v23 : f16
  %v25 = arith.cmpf ult, %v6, %v7 : f16
  %v26 = arith.remf %v6, %v7 : f16
  %v27 = arith.select %v25, %v24, %v26 : f16
  %v28 = arith.bitcast %v27 : f16 to i16
  %v29 = arith.extui %v28 : i16 to i64
  affine.store %v29, %out[1, symbol(%i)] : !out // 1: f16 roundings and comparisons
  %v30 = arith.fptosi %v6 : f16 to i8
  %v31 = arith.sitofp %v30 : i8 to f16
  %v32 = arith.bitcast %v31 : f16 to i16
  %v33 = arith.extui %v32 : i16 to i64
  affine.store %v33, %out[2, symbol(%i)] : !out // 2: f16 conversions
  // bf16
  %v34 = arith.truncf %v4 : f64 to bf16
  %v35 = arith.truncf %v5 : f64 to bf16
  %v36 = arith.mulf %v34, %v35 : bf16
  %v37 = arith.subf %v36, %v34 : bf16
  %v38 = math.sqrt %v35 : bf16
  %v39 = math.absf %v34 : bf16
  %v40 = arith.addf %v38, %v39 : bf16
  %v41 = arith.divf %v37, %v40 : bf16
  %v42 = arith.bitcast %v41 : bf16 to i16
  %v43 = arith.extui %v42 : i16 to i64
  affine.store %v43, %out[3, symbol(%i)] : !out // 3: bf16 arithmetic
  %v44 = math.floor %v34 : bf16
  %v45 = math.round %v41 : bf16
  %v46 = arith.maximumf %v44, %v45 : bf16
  %v47 = math.roundeven %v35 : bf16
  %v48 = math.ceil %v35 : bf16
  %v49 = arith.negf %v34 : bf16
  %v50 = math.copysign %v48, %v49 : bf16
  %v51 = arith.minnumf %v47, %v50 : bf16
  %v52 = arith.addf %v46, %v51 : bf16
  %v53 = arith.cmpf ult, %v34, %v35 : bf16
  %v54 = arith.remf %v34, %v35 : bf16
  %v55 = arith.select %v53, %v52, %v54 : bf16
  %v56 = arith.bitcast %v55 : bf16 to i16
  %v57 = arith.extui %v56 : i16 to i64
  affine.store %v57, %out[4, symbol(%i)] : !out // 4: bf16 roundings and comparisons
  %v58 = arith.fptosi %v34 : bf16 to i8
  %v59 = arith.sitofp %v58 : i8 to bf16
  %v60 = arith.bitcast %v59 : bf16 to i16
  %v61 = arith.extui %v60 : i16 to i64
  affine.store %v61, %out[5, symbol(%i)] : !out // 5: bf16 conversions
  // f32
  %v62 = arith.truncf %v4 : f64 to f32
  %v63 = arith.truncf %v5 : f64 to f32
  %v64 = arith.mulf %v62, %v63 : f32
  %v65 = arith.subf %v64, %v62 : f32
  %v66 = math.sqrt %v63 : f32
  %v67 = math.absf %v62 : f32
  %v68 = arith.addf %v66, %v67 : f32
  %v69 = arith.divf %v65, %v68 : f32
  %v70 = arith.bitcast %v69 : f32 to i32
  %v71 = arith.extui %v70 : i32 to i64
  affine.store %v71, %out[6, symbol(%i)] : !out // 6: f32 arithmetic
  %v72 = math.floor %v62 : f32
  %v73 = math.round %v69 : f32
  %v74 = arith.maximumf %v72, %v73 : f32
  %v75 = math.roundeven %v63 : f32
  %v76 = math.ceil %v63 : f32
  %v77 = arith.negf %v62 : f32
  %v78 = math.copysign %v76, %v77 : f32
  %v79 = arith.minnumf %v75, %v78 : f32
  %v80 = arith.addf %v74, %v79 : f32
  %v81 = arith.cmpf ult, %v62, %v63 : f32
  %v82 = arith.remf %v62, %v63 : f32
  %v83 = arith.select %v81, %v80, %v82 : f32
  %v84 = arith.bitcast %v83 : f32 to i32
  %v85 = arith.extui %v84 : i32 to i64
  affine.store %v85, %out[7, symbol(%i)] : !out // 7: f32 roundings and comparisons
  %v86 = arith.fptosi %v62 : f32 to i8
  %v87 = arith.sitofp %v86 : i8 to f32
  %v88 = math.fma %v87, %v62, %v63 : f32
  %v89 = arith.bitcast %v88 : f32 to i32
  %v90 = arith.extui %v89 : i32 to i64
  affine.store %v90, %out[8, symbol(%i)] : !out // 8: f32 conversions
  // f64
  %v91 = arith.mulf %v4, %v5 : f64
  %v92 = arith.subf %v91, %v4 : f64
  %v93 = math.sqrt %v5 : f64
  %v94 = math.absf %v4 : f64
  %v95 = arith.addf %v93, %v94 : f64
  %v96 = arith.divf %v92, %v95 : f64
  %v97 = arith.bitcast %v96 : f64 to i64
  affine.store %v97, %out[9, symbol(%i)] : !out // 9: f64 arithmetic
  %v98 = math.floor %v4 : f64
  %v99 = math.round %v96 : f64
  %v100 = arith.maximumf %v98, %v99 : f64
  %v101 = math.roundeven %v5 : f64
  %v102 = math.ceil %v5 : f64
  %v103 = arith.negf %v4 : f64
  %v104 = math.copysign %v102, %v103 : f64
  %v105 = arith.minnumf %v101, %v104 : f64
  %v106 = arith.addf %v100, %v105 : f64
  %v107 = arith.cmpf ult, %v4, %v5 : f64
  %v108 = arith.remf %v4, %v5 : f64
  %v109 = arith.select %v107, %v106, %v108 : f64
  %v110 = arith.bitcast %v109 : f64 to i64
  affine.store %v110, %out[10, symbol(%i)] : !out // 10: f64 roundings and comparisons
  %v111 = arith.fptosi %v4 : f64 to i8
  %v112 = arith.sitofp %v111 : i8 to f64
  %v113 = math.fma %v112, %v4, %v5 : f64
  %v114 = arith.bitcast %v113 : f64 to i64
  affine.store %v114, %out[11, symbol(%i)] : !out // 11: f64 conversions
  return
}

// A number whose bits look random.
func.func @scramble(%i: index, %salt: i64) -> i64 {
  %n = arith.index_cast %i : index to i64
  %k = arith.constant -7046029254386353131 : i64
  %c29 = arith.constant 29 : i64
  %sum = arith.addi %n, %salt : i64
  %p = arith.muli %sum, %k : i64
  %s = arith.shrui %p, %c29 : i64
  %x = arith.xori %p, %s : i64
  %r = arith.muli %x, %k : i64
  return %r : i64
}

// Prints, for each row, in how many columns the device and the host differ.
func.func @main() {
  %c1 = arith.constant 1 : index
  %c256 = arith.constant 256 : index
  %host = memref.alloc() : !out
  %device = memref.alloc() : !out
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c256, %sy = %c1, %sz = %c1) {
    func.call @column(%tx, %device) : (index, !out) -> ()
    gpu.terminator
  }
  affine.for %i = 0 to 256 {
    func.call @column(%i, %host) : (index, !out) -> ()
  }
  %zero = arith.constant 0 : i32
  %none = arith.constant dense<0> : vector<12xi32>
  %counts = affine.for %row = 0 to 12 iter_args(%all = %none) -> vector<12xi32> {
    %count = affine.for %i = 0 to 256 iter_args(%n = %zero) -> i32 {
      %a = memref.load %host[%row, %i] : !out
      %b = memref.load %device[%row, %i] : !out
      %differs = arith.cmpi ne, %a, %b : i64
      %one = arith.extui %differs : i1 to i32
      %more = arith.addi %n, %one : i32
      affine.yield %more : i32
    }
    %next = vector.insert %count, %all[%row] : i32 into vector<12xi32>
    affine.yield %next : vector<12xi32>
  }
  vector.print %counts : vector<12xi32>
  return
}
