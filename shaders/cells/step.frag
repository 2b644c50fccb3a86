#version 330 core
// A strip of one row, for devices with no compute shaders. GENERATIONS is at most 4.
#include "cells/pipeline.glsl"
#include "cells/target.glsl"
#include "cells/write_states.glsl"

void main() {
    startPipeline(targetPlace());
    // With no loop, the compiler drops all the work for rows that are meaningless.
    runPipeline(); runPipeline();
#if GENERATIONS > 1
    runPipeline(); runPipeline();
#endif
#if GENERATIONS > 2
    runPipeline(); runPipeline();
#endif
#if GENERATIONS > 3
    runPipeline(); runPipeline();
#endif
    States row = runPipeline();
    // The compiler cannot know that a narrow texel drops the other words, and would work them out.
    for (int p = 0; p < PLANES; ++p) row.planes[p].own &= uvec4(lessThan(ivec4(0, 1, 2, 3), ivec4(WORDS))) * ~0u;
    writeStates(row);
}
